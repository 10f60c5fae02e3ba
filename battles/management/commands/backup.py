import os
from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.management.base import RiskwebCommand
from battles.services.hosting import backups


class Command(RiskwebCommand):
    help = "Copy the SQLite database to one file, and print its path. The server may be running."
    needs_database = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "to",
            nargs="?",
            metavar="FILE",
            help="a folder, or a new file with an ending (default: backups/ in the data folder)",
        )

    def handle(self, *args: Any, to: str | None, **options: Any) -> None:
        if to and not Path(to).exists() and (to.endswith(("/", os.sep)) or not Path(to).suffix):
            message = _(
                "There is no folder %(folder)s. To name a new file, give it an ending such as "
                ".sqlite3."
            )
            raise Refusal(message % {"folder": to})
        self.stdout.write(str(backups.back_up(to=Path(to) if to else None)))
