"""Reading and writing a table's row, by statements that are composed once (see `statements`)."""

from functools import cache
from typing import Any

from django.db import connection, connections
from django.db.models import Field

from battles.models import Entry, Table
from battles.services.statements import Statement

FIELDS = {field.attname: field for field in Table._meta.fields}
ENTRY_FIELDS = [field for field in Entry._meta.fields if not field.primary_key]

LOCK = Statement(lambda: Table.objects.select_for_update().filter(key=""))
BY_KEY = Statement(lambda: Table.objects.filter(key=""))
BY_WATCH_KEY = Statement(lambda: Table.objects.filter(watch_key=""))
REVISION = Statement(lambda: Table.objects.filter(key="").values("revision"))
WATCHED_REVISION = Statement(lambda: Table.objects.filter(watch_key="").values("revision"))
LAST_TWO = Statement(
    lambda: Entry.objects.filter(table=1).filter(revision__lte=1).order_by("-revision")[:2]
)


def columns(table: Table) -> dict[str, Any]:
    return {name: getattr(table, name) for name in FIELDS}


def find(key: str, *, watching: bool) -> Table | None:
    return (BY_WATCH_KEY if watching else BY_KEY).first(key)


def revision_of(key: str, *, watching: bool) -> int | None:
    row = (WATCHED_REVISION if watching else REVISION).first_row(key)
    return row[0] if row else None


def last_two_entries(table: Table) -> list[Entry]:
    """Newest first, and never past `table.revision`."""
    return LAST_TWO.all(table.pk, table.revision)


def lock(key: str) -> Table:
    """Lock both of its rows, the game's and the table's, until the transaction ends."""
    if table := LOCK.first(key):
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


def insert(entry: Entry) -> None:
    """It is left without its id, which nothing needs."""
    database = connections["default"]
    values = [
        each.get_db_prep_save(getattr(entry, each.attname), database) for each in ENTRY_FIELDS
    ]
    with database.cursor() as cursor:
        cursor.execute(_insert(), values)


@cache
def _insert() -> str:
    quote = connection.ops.quote_name
    names = ", ".join(quote(str(field.column)) for field in ENTRY_FIELDS)
    slots = ", ".join(["%s"] * len(ENTRY_FIELDS))
    return f"INSERT INTO {quote(Entry._meta.db_table)} ({names}) VALUES ({slots})"


@cache
def _update(fields: "tuple[Field[Any, Any], ...]") -> str:
    quote, meta = connection.ops.quote_name, fields[0].model._meta
    assignments = ", ".join(f"{quote(str(field.column))} = %s" for field in fields)
    return (
        f"UPDATE {quote(meta.db_table)} SET {assignments} WHERE {quote(str(meta.pk.column))} = %s"
    )
