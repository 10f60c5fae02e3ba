# ruff: noqa: N999 (Django finds a command by the name of its module)
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from battles.formats.export.file import MAX_BYTES
from battles.formats.files import opened
from battles.management.campaign_command import FoundingCommand
from battles.services.campaign.exports import import_campaign


class Command(FoundingCommand):
    help = "Make a new campaign from an export, and print its links"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", metavar="FILE", type=Path)
        super().add_arguments(parser)

    def handle(self, *, path: Path, as_json: bool, **options: Any) -> None:
        with opened(path) as file:
            campaign = import_campaign(data=file.read(MAX_BYTES + 1))
        self.announce(campaign, as_json=as_json)
