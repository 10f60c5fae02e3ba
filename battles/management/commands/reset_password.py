from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext as _

from battles.management.base import RiskwebCommand
from battles.services.hosting import accounts


class Command(RiskwebCommand):
    help = "Give a game master a new password, and lift any lock on signing in."
    needs_database = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "name", nargs="?", default=accounts.FIRST_GM, help="default: %(default)s"
        )

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        password = accounts.create_first_gm() if name == accounts.FIRST_GM else None
        password = password or accounts.reset_password(name=name)
        self.stdout.write(_("Name: %(name)s") % {"name": name})
        self.stdout.write(_("Password: %(password)s") % {"password": password})
