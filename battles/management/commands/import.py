# ruff: noqa: N999 (Django finds a command by the name of its module)
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from battles.formats.files import opened
from battles.management.campaign_command import FoundingCommand
from battles.management.progress import counting_days
from battles.services.campaign.imports import import_campaign


class Command(FoundingCommand):
    help = "Make a new campaign from an export, and print its links"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", metavar="FILE", type=Path)
        super().add_arguments(parser)

    def handle(self, *, path: Path, as_json: bool, **options: Any) -> None:
        with opened(path) as file, counting_days(self.stderr) as progress:
            campaign = import_campaign(file=file, progress=progress)
        self.announce(campaign, as_json=as_json)
