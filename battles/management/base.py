"""What all of Riskweb's commands share."""

from typing import Any

from django.core.management import BaseCommand, CommandError

from battles.errors import Refusal
from battles.services.hosting import database

CHECK_FAILED, BAD_INPUT = 1, 2


class RiskwebCommand(BaseCommand):
    """A `Refusal` becomes one line on stderr and exit status 2."""

    needs_database = False
    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            if self.needs_database:
                database.prepare()
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError(refusal.message, returncode=BAD_INPUT) from refusal
