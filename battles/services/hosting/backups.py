"""Copies of the SQLite database, safe to make and to put back while the server runs."""

import os
import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path, PurePath
from urllib.parse import quote

from django.conf import settings
from django.db import connection
from django.utils.translation import gettext as _

from battles.errors import Refusal, Unreadable

SECONDS_TO_WAIT_FOR_WRITERS = 60

# By the table that each needs. A public screen goes by its campaign's key.
LINK_SECRETS = {
    "battles_faction": "SELECT key, secret FROM battles_faction",
    "battles_general": "SELECT key, secret FROM battles_general",
    "battles_publicscreen": (
        "SELECT key, secret FROM battles_publicscreen "
        "JOIN battles_game ON battles_game.id = campaign_id"
    ),
}


def database_file() -> Path:
    if connection.vendor != "sqlite":
        raise Refusal(_("This works on SQLite only. For PostgreSQL, use pg_dump and pg_restore."))
    return Path(connection.settings_dict["NAME"])


def back_up(*, to: Path | None = None, label: str = "backup") -> Path:
    """Write one consistent file, whole or not at all. `to` is a new file, or a folder."""
    source = database_file()
    if to is None:
        to = settings.DATA_DIR / "backups"
        to.mkdir(mode=0o700, parents=True, exist_ok=True)
    target = _unused_name(to, label) if to.is_dir() else to
    if target.exists():
        raise Refusal(_("%(file)s already exists. Choose another name.") % {"file": target})
    if not target.parent.is_dir():
        raise Refusal(_("There is no folder %(folder)s.") % {"folder": target.parent})
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        partial.touch(mode=0o600)
        with _read_only(source) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # so that reading it leaves no side files
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
    return target


def set_aside() -> Path | None:
    """Keep the database's contents before a restore, and return where, if there are any.

    A damaged database is moved away, and a server that has it open must be restarted.
    """
    live = database_file()
    if not live.exists():
        return None
    if is_sound(live):
        return back_up(label="before-restore")
    kept = _unused_name(live.parent, "damaged")
    for suffix in ["", "-wal", "-shm"]:
        if (part := Path(f"{live}{suffix}")).exists():
            part.replace(f"{kept}{suffix}")
    return kept


def copy_into(target: Path, *, source: Path) -> None:
    """Replace a database's contents in one transaction."""
    with (
        _read_only(source) as original,
        closing(sqlite3.connect(target, timeout=SECONDS_TO_WAIT_FOR_WRITERS)) as copy,
    ):
        original.backup(copy)


def is_sound(file: Path) -> bool:
    try:
        with _read_only(file) as database:
            return bool(database.execute("PRAGMA integrity_check").fetchone() == ("ok",))
    except sqlite3.OperationalError:
        raise  # it could not be examined, which is not to say that it is damaged
    except sqlite3.DatabaseError:
        return False


def migrations_in(file: Path) -> set[tuple[str, str]]:
    """Read without changing a byte of the file, which Django's own connection may do."""
    try:
        with _read_only(file) as database:
            tables = database.execute("SELECT name FROM sqlite_master").fetchall()
            if ("django_migrations",) not in tables:
                return set()
            return set(database.execute("SELECT app, name FROM django_migrations"))
    except sqlite3.DatabaseError as error:
        raise Unreadable(
            _("%(file)s cannot be read as a database: %(cause)s.") % {"file": file, "cause": error}
        ) from error


def link_secrets_in(file: Path) -> dict[str, str]:
    """Each link's secret, by its key. Plain SQL, as the file may be of an earlier version."""
    if "battles" not in dict(migrations_in(file)):
        return {}
    with _read_only(file) as database:
        tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
        queries = [query for table, query in LINK_SECRETS.items() if table in tables]
        return {key: secret for query in queries for key, secret in database.execute(query)}


def read_only_address(file: PurePath) -> str:
    """SQLite refuses the host that `as_uri` makes of a Windows share, so it stays in the path."""
    path = quote(os.fsencode(file.as_posix()), safe="/:")
    return f"file:///{path.removeprefix('/')}?mode=ro"


def _read_only(file: Path) -> closing[sqlite3.Connection]:
    address = read_only_address(file.resolve())
    return closing(sqlite3.connect(address, uri=True, timeout=SECONDS_TO_WAIT_FOR_WRITERS))


def _unused_name(folder: Path, label: str) -> Path:
    stem = f"riskweb-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}-{label}"
    files = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.sqlite3" for n in count(1))
    return next(file for file in files if not file.exists())
