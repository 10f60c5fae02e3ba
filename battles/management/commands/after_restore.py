from typing import Any

from django.utils.translation import gettext as _

from battles.management.base import RiskwebCommand
from battles.management.old_links import warning_about
from battles.services.hosting import restores


class Command(RiskwebCommand):
    help = "Run after pg_restore, before serving: gives tables new dice, and ends open forms"
    needs_database = True

    def handle(self, *args: Any, **options: Any) -> None:
        restores.renew_games()
        self.stdout.write(_("Every table has new dice, and forms opened earlier are refused."))
        for line in warning_about(restores.all_factions()):
            self.stdout.write(line)
