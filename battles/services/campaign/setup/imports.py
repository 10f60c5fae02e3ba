"""A map or a roster from a spreadsheet. Factions and generals are matched by name, or made."""

from collections.abc import Iterable, Mapping, Sequence

from battles.errors import Refusal
from battles.formats.sheets.maps import MapSheet
from battles.formats.sheets.reading import SheetMistakes
from battles.formats.sheets.rosters import RosterRow
from battles.models import Action, Campaign, Faction, Phase
from battles.rules.campaign.board import Board
from battles.rules.lengths import MAX_TEXT_LENGTH
from battles.services.campaign.changes import changing
from battles.services.campaign.generals import general_called
from battles.services.campaign.journal import log
from battles.services.campaign.setup.factions import called
from battles.services.campaign.setup.maps import Redrawn, redraw
from battles.services.campaign.setup.recruits import Recruit, Recruiter
from battles.services.campaign.storage.state import StoredWorld


def import_map(*, campaign: Campaign, sheet: MapSheet, by: str) -> Redrawn:
    """The campaign keeps its own alphabet."""
    with changing(campaign, Phase.SETUP) as campaign:
        factions = _factions(campaign, sheet.factions, by=by)
        world = StoredWorld(campaign)
        owners = {cell: factions[name].mark for cell, name in sheet.owners.items()}
        return redraw(world, Board(sheet.terrain, world.board.alphabet), owners, by=by)


def import_roster(
    *, campaign: Campaign, rows: Sequence[RosterRow], replacing: bool, by: str
) -> None:
    """Add all of the units, or raise `SheetMistakes` for each that cannot be added.

    `replacing` first removes the present units of the factions that the rows name.
    """
    with changing(campaign, Phase.SETUP) as campaign:
        names = ", ".join(row.name for row in rows)[:MAX_TEXT_LENGTH]
        log(campaign, Action.UNIT_ADDED, by=by, subject=names, changes={"units": (None, len(rows))})
        factions = _factions(campaign, (row.faction for row in rows), by=by)
        if replacing and (old := campaign.units.filter(faction__in=factions.values())):
            log(campaign, Action.UNIT_REMOVED, by=by, subject=", ".join(map(str, old)))
            old.delete()
        generals = _generals(rows, factions)
        recruiter, causes = Recruiter(campaign), []
        for row in rows:
            try:
                cell = row.cell_on(recruiter.world.gazetteer)
                general = generals.get((row.faction, row.general))
                recruit = Recruit(row.name, row.kind, row.stats, cell, general)
                recruiter.add(factions[row.faction], recruit)
            except Refusal as refusal:
                causes.append(row.places[refusal.field or "name"].about(refusal.message))
        if causes:
            raise SheetMistakes(causes)
        recruiter.save()


def namesakes(campaign: Campaign, rows: Sequence[RosterRow]) -> list[RosterRow]:
    """The rows whose faction already has a unit of that name."""
    units = campaign.units.values_list("faction__name", "name")
    present = {(faction, name.casefold()) for faction, name in units}
    return [row for row in rows if (row.faction, row.name.casefold()) in present]


def _generals(
    rows: Sequence[RosterRow], factions: Mapping[str, Faction]
) -> dict[tuple[str, str], int]:
    """Each one's number, by faction and name as the rows have them. New names are appointed."""
    numbers, causes = {}, []
    for (faction, name), row in {(row.faction, row.general): row for row in rows}.items():
        try:
            if name:
                numbers[faction, name] = general_called(factions[faction], name).number
        except Refusal as refusal:
            causes.append(row.places["general"].about(refusal.message))
    if causes:
        raise SheetMistakes(causes)
    return numbers


def _factions(campaign: Campaign, names: Iterable[str], *, by: str) -> dict[str, Faction]:
    """An exact name comes first, as an older campaign may have both `Dragón` and `Dragon`."""
    present = {faction.name: faction for faction in campaign.factions.all()}
    return {
        name: present.get(name) or called(campaign, name, by=by) for name in dict.fromkeys(names)
    }
