"""Reading several tables as they stood at one moment, without holding up any writer."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

# `transaction.atomic` will not do: on SQLite it takes the write lock, and on PostgreSQL each of
# its queries sees a newer state than the last.
BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ"}

_thread = threading.local()


@contextmanager
def reading() -> Iterator[None]:
    """Queries in here see one state of the database. Write nothing in here."""
    if connection.in_atomic_block or getattr(_thread, "is_reading", False):
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(BEGIN[connection.vendor])
    _thread.is_reading = True
    try:
        yield
    finally:
        _thread.is_reading = False
        connection.rollback()
