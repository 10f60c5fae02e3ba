"""`riskweb check-map`: read a map as the game master's desk would, and save nothing."""

import json
from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.sheets.maps import read_map
from battles.formats.sheets.names import faction_key
from battles.formats.sheets.source import MAX_BYTES
from battles.management.base import RiskwebCommand
from battles.rules.campaign.board import Cell


class Command(RiskwebCommand):
    help = "Read a map from a CSV or xlsx file, and print its terrain and owners."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--json", action="store_true", help="print the two grids as JSON")

    def handle(self, file: Path, **options: Any) -> str:
        try:
            with file.open("rb") as opened:
                sheet = read_map(opened.read(MAX_BYTES + 1))
        except OSError as error:
            raise Unreadable(f"{file}: {error.strerror}") from error

        keys = {cell: faction_key(name) for cell, name in sheet.owners.items()}
        terrain = [" ".join(each.mark for each in row) for row in sheet.terrain]
        owners = [
            " ".join(keys.get(Cell(column, row), ".") for column in range(len(cells)))
            for row, cells in enumerate(sheet.terrain)
        ]
        if options["json"]:
            return json.dumps({"terrain": terrain, "owners": owners})
        notes = [_("Passed over: %(text)s") % {"text": note} for note in sheet.notes]
        return "\n".join([_("Terrain"), *terrain, "", _("Owners"), *owners, "", *notes]).rstrip()
