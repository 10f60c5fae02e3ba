"""Transactions that keep nothing: a read of one moment, and a rehearsal of a write."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

# `transaction.atomic` alone will not do: on SQLite it takes the write lock, and on PostgreSQL each
# of its queries sees a newer state than the last.
BEGIN = {
    "sqlite": "BEGIN DEFERRED",
    "postgresql": "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ",
}


@contextmanager
def reading() -> Iterator[None]:
    """Queries in here see one state of the database, and hold up no writer. Write nothing."""
    if not transaction.get_autocommit():  # already in a transaction
        yield
        return
    transaction.set_autocommit(False)
    try:
        with connection.cursor() as cursor:
            cursor.execute(BEGIN[connection.vendor])
        yield
    finally:
        transaction.rollback()
        transaction.set_autocommit(True)


@contextmanager
def rehearsal() -> Iterator[None]:
    """Roll back all that is written in here, so that a preview can call the real service."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
