"""A map or a roster from a spreadsheet. Its factions are matched by name, or created."""

from collections.abc import Sequence

from battles.errors import Refusal
from battles.formats.sheets.maps import MapSheet
from battles.formats.sheets.rosters import RosterRow
from battles.models import Action, Campaign, Phase
from battles.rules.campaign.board import Board
from battles.rules.campaign.units import Unit
from battles.rules.lengths import MAX_TEXT_LENGTH
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log
from battles.services.campaign.setup.factions import called
from battles.services.campaign.setup.maps import redraw
from battles.services.campaign.setup.recruits import Recruit, Recruiter
from battles.services.campaign.setup.repeats import log_once
from battles.services.campaign.storage.state import StoredWorld


def import_map(*, campaign: Campaign, sheet: MapSheet, by: str) -> list[Unit]:
    """The map takes the sheet's size, and keeps its alphabet. Returns what `redraw` does."""
    with changing(campaign, Phase.SETUP) as campaign:
        marks = {name: called(campaign, name, by=by).mark for name in sheet.factions}
        world = StoredWorld(campaign)
        owners = {cell: marks[name] for cell, name in sheet.owners.items()}
        return redraw(world, Board(sheet.terrain, world.board.alphabet), owners, by=by)


def import_roster(
    *, campaign: Campaign, seen: int, rows: Sequence[RosterRow], replacing: bool, by: str
) -> None:
    """All of the units or none. `replacing` first removes those of the factions that it names."""
    with changing(campaign, Phase.SETUP) as campaign:
        names, facts = ", ".join(row.name for row in rows)[:MAX_TEXT_LENGTH], {"units": len(rows)}
        if not log_once(campaign, Action.UNIT_ADDED, seen=seen, by=by, subject=names, facts=facts):
            return
        named = dict.fromkeys(row.faction for row in rows)
        factions = {name: called(campaign, name, by=by) for name in named}
        if replacing and (old := campaign.units.filter(faction__in=factions.values())):
            log(campaign, Action.UNIT_REMOVED, by=by, subject=", ".join(map(str, old)))
            old.delete()
        recruiter = Recruiter(campaign)
        for row in rows:
            recruit = Recruit(row.name, row.kind, row.stats, row.cell_on(recruiter.world.board))
            try:
                recruiter.add(factions[row.faction], recruit)
            except Refusal as refusal:
                raise row.places[refusal.field or "name"].refusal(refusal.message) from refusal
        recruiter.save()
