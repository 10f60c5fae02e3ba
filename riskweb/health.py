"""Whether the database is there, and carrying on when it is not."""

import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from django.db import Error, OperationalError, connection
from django.http import HttpResponse

T = TypeVar("T")
logger = logging.getLogger(__name__)


class DatabaseFile:
    """SQLite goes on writing to a file that was deleted or replaced, and all of that is lost."""

    def __init__(self) -> None:
        self.path = Path(connection.settings_dict["NAME"])
        self.at_start = self._now() if connection.vendor == "sqlite" else None

    def check(self) -> None:
        if self.at_start and not ((now := self._now()) and os.path.samestat(now, self.at_start)):
            raise OperationalError(f"{self.path} was moved or replaced: put it back, or restart")

    def _now(self) -> os.stat_result | None:
        try:
            return self.path.stat()
        except OSError:
            return None


def healthz(file: DatabaseFile) -> HttpResponse:
    try:
        file.check()
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        return HttpResponse("no database\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")


def surviving_faults(work: Callable[[], T]) -> T | None:
    """For work that is done over and over outside any request. None if it failed this time."""
    try:
        return work()
    except Error:  # requests report an outage, and this would repeat it many times a second
        connection.close()
    except Exception:
        logger.exception("The server's own work failed")
    return None
