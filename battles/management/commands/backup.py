from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from battles.management.base import RiskwebCommand
from battles.services.hosting import backups


class Command(RiskwebCommand):
    help = "Copy the SQLite database to one file, and print its path. The server may be running."
    needs_database = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "to",
            nargs="?",
            type=Path,
            metavar="FILE",
            help="a new file, or a folder (default: backups/ in the data folder)",
        )

    def handle(self, *args: Any, to: Path | None, **options: Any) -> None:
        self.stdout.write(str(backups.back_up(to=to)))
