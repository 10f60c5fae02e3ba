"""Whether the database is there."""

import os
from pathlib import Path

from django.db import Error, OperationalError, connection
from django.http import HttpResponse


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
