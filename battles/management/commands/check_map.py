"""`riskweb check-map`: read a map as the game master's desk would, and save nothing."""

import json
from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext as _

from battles.formats.export.records import draw_owners, draw_terrain
from battles.formats.files import opened
from battles.formats.sheets.maps import read_map
from battles.formats.sheets.names import faction_key
from battles.formats.sheets.source import MAX_BYTES
from battles.management.base import RiskwebCommand
from battles.rules.campaign.board import Board


class Command(RiskwebCommand):
    help = "Read a map from a CSV or xlsx file, and print its terrain and owners."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", metavar="FILE", type=Path)
        parser.add_argument("--json", action="store_true", help="print the two grids as JSON")

    def handle(self, path: Path, **options: Any) -> str:
        with opened(path) as file:
            sheet = read_map(file.read(MAX_BYTES + 1))
        keys = {cell: faction_key(name) for cell, name in sheet.owners.items()}
        board = Board(sheet.terrain)
        terrain, owners = draw_terrain(board), draw_owners(board, keys)
        if options["json"]:
            return json.dumps({"terrain": terrain, "owners": owners})
        notes = [_("Passed over: %(text)s") % {"text": note} for note in sheet.notes]
        return "\n".join([_("Terrain"), *terrain, "", _("Owners"), *owners, "", *notes]).rstrip()
