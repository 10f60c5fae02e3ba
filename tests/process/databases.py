"""Reading, locking and taking away a server's database, without the server."""

import sqlite3
from contextlib import closing, contextmanager

from tests.server import name_in, on_postgresql


def query(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(statement).fetchall()


def waiting_for_locks(connection):
    """How many wait for a table, a row or a receipt in this PostgreSQL database."""
    connection.execute("SELECT pg_stat_clear_snapshot()")
    waiting = connection.execute(
        """SELECT count(*) FROM pg_stat_activity
        WHERE wait_event_type = 'Lock' AND datname = current_database()"""
    )
    return waiting.fetchone()[0]


@contextmanager
def file_moved_away(server):
    file = server.folder / "riskweb.sqlite3"
    moved = file.rename(server.folder / "elsewhere")
    yield
    moved.rename(file)


@contextmanager
def postgresql_away(server):
    name = name_in(server.environment["DATABASE_URL"])
    on_postgresql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    on_postgresql(
        f"SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = '{name}'"
    )
    yield
    on_postgresql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
