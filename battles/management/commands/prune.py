from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.utils import timezone

from battles.errors import Refusal
from battles.formats.numbers import read_whole_number
from battles.management.base import RiskwebCommand
from battles.services.dice import tables

MOST_DAYS = 36_500


class Command(RiskwebCommand):
    help = "Remove dice tables that have long been idle, with their logs. Campaigns are left alone."
    needs_database = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", default="90", help="how long a table was idle (default: 90)")
        parser.add_argument("--dry-run", action="store_true", help="only count the tables")

    def handle(self, *args: Any, **options: Any) -> None:
        days = read_whole_number(str(options["days"]))
        if days is None or not 1 <= days <= MOST_DAYS:
            raise Refusal(f"--days must be a whole number from 1 to {MOST_DAYS}.")
        since = timezone.now() - timedelta(days=days)
        if options["dry_run"]:
            self.stdout.write(f"Tables that would be removed: {tables.idle(since).count()}")
        else:
            self.stdout.write(f"Tables removed: {tables.prune(idle_since=since)}")
