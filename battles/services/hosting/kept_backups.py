"""The backups in the data folder: those that people made, and those that the server makes.

The server's own are in a folder of their own, and only files there with its names are deleted.
"""

import threading
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import connection
from django.utils import timezone

from battles.models import Day
from battles.services.hosting import backups

BETWEEN_AUTOMATIC = timedelta(minutes=10)
AUTOMATIC_KEPT = 20
AUTOMATIC_NAME = "riskweb-????-??-??-??????-automatic.sqlite3"

# Two backups begun by this process in the same second would be given the same name.
_one_at_a_time = threading.Lock()


class Backup(NamedTuple):
    file: Path
    made: datetime
    size: int

    @property
    def is_automatic(self) -> bool:
        return self.file.parent == _automatic_folder() and self.file.match(AUTOMATIC_NAME)


def are_possible() -> bool:
    return connection.vendor == "sqlite"


def folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def all_backups() -> list[Backup]:
    """The newest first."""
    return _newest_first([*folder().glob("*.sqlite3"), *_automatic_folder().glob("*.sqlite3")])


def back_up_for_a_person() -> Path:
    with _one_at_a_time:
        return backups.back_up()


def back_up_if_due() -> Path | None:
    """Back up if a day has been resolved since the last automatic backup, and that one is old.

    All that it goes by is on the disk, so it holds across restarts, and for days that a command
    resolved.
    """
    earlier = _newest_first(list(_automatic_folder().glob(AUTOMATIC_NAME)))
    # With `abs`, a clock that is set back does not stop the backups.
    if any(abs(timezone.now() - each.made) < BETWEEN_AUTOMATIC for each in earlier):
        return None
    # Read before the copy is made, so a day that is resolved meanwhile is still owed a backup.
    day = Day.objects.order_by("pk").values_list("pk", "resolved").last()
    if not day:
        return None
    newest, note = f"{day[0]} {day[1].isoformat()}", _automatic_folder() / "last-day.txt"
    if earlier and note.exists() and note.read_bytes() == newest.encode():
        return None

    folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    _automatic_folder().mkdir(mode=0o700, exist_ok=True)
    _delete_unfinished()
    file = backups.back_up(to=_automatic_folder(), label="automatic")
    note.write_bytes(newest.encode())
    for each in earlier[AUTOMATIC_KEPT - 1 :]:
        each.file.unlink(missing_ok=True)
    return file


def _delete_unfinished() -> None:
    """Those that a server left behind when it was stopped in the middle of one."""
    for each in _newest_first(list(_automatic_folder().glob(f"{AUTOMATIC_NAME}.*.partial*"))):
        if timezone.now() - each.made > BETWEEN_AUTOMATIC:
            each.file.unlink(missing_ok=True)


def _automatic_folder() -> Path:
    return folder() / "automatic"


def _newest_first(files: list[Path]) -> list[Backup]:
    found = []
    for file in files:
        try:
            stat = file.stat()
        except FileNotFoundError:
            continue  # deleted since it was listed
        found.append(Backup(file, datetime.fromtimestamp(stat.st_mtime, UTC), stat.st_size))
    return sorted(found, key=lambda each: each.made, reverse=True)
