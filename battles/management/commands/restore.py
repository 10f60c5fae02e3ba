from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext as _

from battles.management.base import RiskwebCommand
from battles.management.old_links import warning_about
from battles.services.hosting import restores


class Command(RiskwebCommand):
    help = "Go back to a backup, keeping a copy of what it replaces. The server may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("backup", type=Path, metavar="FILE")

    def handle(self, *args: Any, backup: Path, **options: Any) -> None:
        kept, old_links = restores.restore(backup=backup)
        self.stdout.write(_("Restored %(file)s") % {"file": backup})
        for line in warning_about(old_links):
            self.stdout.write(line)
        if kept:
            self.stdout.write(_("What it replaced is kept in %(file)s") % {"file": kept})
