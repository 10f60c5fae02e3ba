"""Reading and writing a table's row, under its lock.

The ORM takes longer to compose these statements than the database takes to run them, and every
roll needs them. So they are composed once, from the model's own fields.
"""

from functools import cache
from typing import Any

from django.db import connection, connections
from django.db.models import Field

from battles.models import Table

FIELDS = {field.attname: field for field in Table._meta.fields}


def columns(table: Table) -> dict[str, Any]:
    return {name: getattr(table, name) for name in FIELDS}


def lock(key: str) -> Table:
    """Lock both of its rows, the game's and the table's, until the transaction ends."""
    for table in Table.objects.raw(_select(), [key]):
        return table
    raise Table.DoesNotExist


def save_changes(table: Table, before: dict[str, Any]) -> None:
    database = connections["default"]
    changed = {FIELDS[name]: now for name, now in columns(table).items() if now != before[name]}
    with database.cursor() as cursor:
        for model in dict.fromkeys(field.model for field in changed):
            fields = tuple(field for field in changed if field.model is model)
            values = [field.get_db_prep_save(changed[field], database) for field in fields]
            cursor.execute(_update(fields), [*values, table.pk])


@cache
def _select() -> str:
    return Table.objects.select_for_update().filter(key="").query.sql_with_params()[0]


@cache
def _update(fields: "tuple[Field[Any, Any], ...]") -> str:
    quote, meta = connection.ops.quote_name, fields[0].model._meta
    assignments = ", ".join(f"{quote(str(field.column))} = %s" for field in fields)
    return (
        f"UPDATE {quote(meta.db_table)} SET {assignments} WHERE {quote(str(meta.pk.column))} = %s"
    )
