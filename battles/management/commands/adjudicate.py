import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from battles.formats.cases import open_case
from battles.formats.cases.expect import differences
from battles.formats.day_text import account_of
from battles.formats.results import result_of
from battles.management.base import CHECK_FAILED, RiskwebCommand
from battles.rules.campaign.day import resolve


class Command(RiskwebCommand):
    help = "Resolve the day in each case file, without a database"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("paths", metavar="CASE.toml", type=Path, nargs="+")
        parser.add_argument("--json", action="store_true", dest="as_json", help="one line a case")

    def handle(self, *, paths: list[Path], as_json: bool, **options: Any) -> None:
        failed = 0
        for path in paths:
            case = open_case(path)
            dusk = resolve(case.state, case.orders, case.rules)
            result = result_of(case.state, dusk)
            if as_json:
                self.stdout.write(json.dumps(result))
            else:
                self.stdout.write(f"== {path}\n{account_of(case.state, dusk)}\n\n")
            faults = list(differences(case.expect, result))
            for fault in faults:
                self.stderr.write(f"{path}: {fault}")
            failed += bool(faults)
        if failed:
            summary = _("Cases that did not end as expected: %(failed)s of %(all)s.")
            counts = {"failed": failed, "all": len(paths)}
            raise CommandError(summary % counts, returncode=CHECK_FAILED)
