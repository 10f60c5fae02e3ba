from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from battles.formats.cases import open_case
from battles.management.campaign_command import FoundingCommand
from battles.rules.lengths import MAX_NAME_LENGTH
from battles.services.campaign.founding import found


class Command(FoundingCommand):
    help = "Start a live campaign at a case file's dawn, with its orders given"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", metavar="CASE.toml", type=Path)
        super().add_arguments(parser)

    def handle(self, *, path: Path, as_json: bool, **options: Any) -> None:
        case, name = open_case(path), path.stem.strip()[:MAX_NAME_LENGTH] or "case"
        campaign = found(
            name=name,
            state=case.state,
            orders=case.orders,
            rules=case.rules,
            played_by=case.computer,
        )
        self.announce(campaign, as_json=as_json)
