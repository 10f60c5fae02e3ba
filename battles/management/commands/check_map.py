"""`riskweb check-map`: read a map as the game master's desk would, and save nothing."""

import json
from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext as _

from battles.formats.export.records import draw_owners, draw_terrain
from battles.formats.files import opened
from battles.formats.sheets.maps import read_map
from battles.formats.sheets.names import slug_of
from battles.formats.sheets.ranges import CellRange
from battles.formats.sheets.reading import Corrections, Reading, shortened
from battles.formats.sheets.source import MAX_BYTES
from battles.management.base import RiskwebCommand
from battles.rules.campaign.board import Board


class Command(RiskwebCommand):
    help = "Read a map from a CSV or xlsx file, and print its terrain and owners."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", metavar="FILE", type=Path)
        parser.add_argument("--json", action="store_true", help="print the two grids as JSON")
        parser.add_argument("--tab", metavar="NAME", help="the tab that holds the map")
        parser.add_argument("--range", metavar="B2:F7", help="the map's cells, without its labels")

    def handle(self, path: Path, **options: Any) -> str:
        tab, cells = options["tab"], options["range"]
        corrections = Corrections([tab] if tab else [], CellRange.read(cells) if cells else None)
        reading = Reading(corrections)
        with opened(path) as file:
            sheet = read_map(file.read(MAX_BYTES + 1), reading)
        slugs = {cell: slug_of(name) for cell, name in sheet.owners.items()}
        board = Board(sheet.terrain)
        terrain, owners = draw_terrain(board), draw_owners(board, slugs)
        if options["json"]:
            return json.dumps({"terrain": terrain, "owners": owners})
        notes = [
            _("Passed over: %(text)s") % {"text": line} for line in shortened(reading.left_out)
        ]
        if len(reading.tabs) > 1:
            notes.insert(0, _("Read from the tab “%(name)s”.") % {"name": reading.taken[0]})
        lines = [_("Terrain"), *terrain, "", _("Owners"), *owners, "", *notes, *reading.warnings]
        return "\n".join(lines).rstrip()
