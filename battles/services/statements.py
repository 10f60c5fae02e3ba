"""Queries that are made hundreds of times a second.

The ORM takes longer to compose a small query than the database takes to run it, so these are
composed once.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)
Row = list[Any]


class Statement(Generic[M]):
    """`compose` filters by stand-in values; the real ones are given later, in the same order."""

    def __init__(self, compose: Callable[[], QuerySet[M, Any]]) -> None:
        self._compose = compose

    @cached_property
    def _compiled(self) -> tuple[type[M], str, dict[int, Any]]:
        queryset = self._compose()
        compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, _stand_ins = compiler.as_sql()
        return queryset.model, sql, compiler.get_converters([each[0] for each in compiler.select])

    def rows(self, *values: str | int) -> list[Row]:
        _model, sql, converters = self._compiled
        database = connections[DEFAULT_DB_ALIAS]
        with database.cursor() as cursor:
            cursor.execute(sql, values)
            rows = list(map(list, cursor.fetchall()))
        for row in rows:
            for index, (steps, column) in converters.items():
                for convert in steps:
                    row[index] = convert(row[index], column, database)
        return rows

    def first_row(self, *values: str | int) -> Row | None:
        return next(iter(self.rows(*values)), None)

    def all(self, *values: str | int) -> list[M]:
        """For a statement that selects whole rows of one model."""
        model = self._compiled[0]
        return [model.from_db(DEFAULT_DB_ALIAS, (), row) for row in self.rows(*values)]

    def first(self, *values: str | int) -> M | None:
        return next(iter(self.all(*values)), None)
