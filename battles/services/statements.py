"""Queries that are made hundreds of times a second.

The ORM takes longer to compose a small query than the database takes to run it, so these are
composed once.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from django.db import connection
from django.db.models import QuerySet


class Statement:
    """`compose` filters by stand-in values; the real ones are given later, in the same order."""

    def __init__(self, compose: Callable[[], QuerySet[Any, Any]]) -> None:
        self._compose = compose

    @cached_property
    def sql(self) -> str:
        return self._compose().query.sql_with_params()[0]

    def first_row(self, *values: str | int) -> tuple[Any, ...] | None:
        """As the database gives it: a time is in UTC, but may not say so."""
        with connection.cursor() as cursor:
            cursor.execute(self.sql, values)
            rows = cursor.fetchall()
        return rows[0] if rows else None
