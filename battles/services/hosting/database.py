"""Bring the database to this version: create it, check it, back it up, migrate it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.core.files import locks
from django.core.management import call_command
from django.db import DatabaseError, OperationalError, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.services.hosting import backups

ADVISORY_LOCK = int.from_bytes(b"riskweb")


def prepare() -> None:
    """Safe to call from several processes at once: one migrates while the others wait."""
    with ready_to_migrate() as is_behind:
        if is_behind:
            call_command("migrate", verbosity=0, interactive=False)


@contextmanager
def ready_to_migrate() -> Iterator[bool]:
    """Lock out other migrators, refuse a newer database, and back up an older one.

    Yields whether there are migrations to apply.
    """
    on_sqlite = connection.vendor == "sqlite"
    with file_lock() if on_sqlite else _advisory_lock():
        if on_sqlite:
            file = backups.database_file()
            applied = backups.migrations_in(file) if file.exists() else set()
        else:
            applied = set(MigrationRecorder(connection).applied_migrations())
        refuse_if_newer(applied)
        is_behind = not applied.issuperset(MigrationLoader(None).disk_migrations)
        if is_behind and applied and on_sqlite:
            backups.back_up(label="before-upgrade")
        yield is_behind


def refuse_if_newer(applied: set[tuple[str, str]]) -> None:
    """A migration that this version does not have was made by a later one."""
    loader = MigrationLoader(None)
    if any(app in loader.migrated_apps for app, _name in applied - set(loader.disk_migrations)):
        raise Refusal(
            _("This database is from a newer Riskweb, and was left as it is. Upgrade Riskweb.")
        )


@contextmanager
def file_lock() -> Iterator[None]:
    """Keeps other processes from migrating or restoring the SQLite database."""
    file = backups.database_file()
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with Path(f"{file}.lock").open("ab") as lock:
        locks.lock(lock, locks.LOCK_EX)
        try:
            yield
        finally:
            locks.unlock(lock)


@contextmanager
def _advisory_lock() -> Iterator[None]:
    try:
        connection.ensure_connection()
    except OperationalError:
        _try_to_create_on_postgresql()
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK])


def _try_to_create_on_postgresql() -> None:
    """If this fails, either another server got there first or connecting again will say why."""
    name = connection.ops.quote_name(connection.settings_dict["NAME"])
    with suppress(DatabaseError), closing(connection.copy()) as maintenance:
        maintenance.settings_dict["NAME"] = "postgres"
        maintenance.cursor().execute(f"CREATE DATABASE {name}")
