"""Putting units on the list and on the map before day 1, with every check."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from battles.errors import Refusal, Stale
from battles.models import Campaign, Faction, VirtualUnit
from battles.narration.campaign.problems import refusing
from battles.rules.campaign.board import Board, Cell
from battles.rules.campaign.checks import check_standing
from battles.rules.campaign.limits import MAX_UNITS
from battles.rules.campaign.state import has_room
from battles.rules.campaign.units import Kind, Stats, Unit
from battles.services.campaign.names import checked_name, unit_key
from battles.services.campaign.storage.state import StoredWorld


class Recruit(NamedTuple):
    """A unit to start with. If it has no `cell`, its faction places it."""

    name: str
    kind: Kind
    stats: Stats
    cell: Cell | None = None
    general: int | None = None

    def particulars(self, board: Board) -> dict[str, object]:
        cell = board.name(self.cell) if self.cell else None
        return {"name": self.name, "kind": self.kind, "stats": str(self.stats), "cell": cell}


class Recruiter:
    """Checks new units against the map and each other, then saves them. The caller locks."""

    def __init__(self, campaign: Campaign) -> None:
        self.world = StoredWorld(campaign)
        self.new: list[VirtualUnit] = []
        self.first_age = max((row.age + 1 for row in self.world.unit_rows), default=0)
        self.occupants: defaultdict[Cell, list[Unit]] = defaultdict(list)
        for unit in self.world.state.units.values():
            self.occupants[unit.cell].append(unit)

    def add(self, faction: Faction, recruit: Recruit) -> None:
        if len(self.world.unit_rows) + len(self.new) >= MAX_UNITS:
            raise Refusal(_("The limit is %(most)s units.") % {"most": MAX_UNITS})
        # Counted as `next_number` does, but saved at once: a roster may hold thousands.
        faction = self.world.factions[faction.mark]
        faction.serial += 1
        row = VirtualUnit(
            campaign=self.world.campaign,
            faction=faction,
            key=unit_key(faction, faction.serial),
            name=checked_name(recruit.name),
            kind=recruit.kind.value,
            age=self.first_age + len(self.new),
            general=recruit.general,
            **recruit.stats._asdict(),
        )
        self.place(row, recruit.cell)
        self.new.append(row)

    def fits(self, row: VirtualUnit, cell: Cell) -> bool:
        kind, mark = Kind(row.kind), self.world.marks[row.faction_id]
        terrain = self.world.board.terrain(cell)
        return kind.stands_on(terrain) and has_room(self.occupants[cell], mark, kind)

    def place(self, row: VirtualUnit, cell: Cell | None) -> None:
        """Put the unit on any cell where it can stand, or with None leave it unplaced."""
        if cell:
            if cell not in self.world.board:
                raise Stale(_("The map has been made smaller meanwhile."), field="cell")
            unit = self.world.unit(row, cell)
            with refusing("cell"):
                check_standing(self.world.board, unit, self.occupants[cell])
            self.occupants[cell].append(unit)
        row.territory_id = self.world.territory_ids[cell] if cell else None

    def save(self) -> None:
        Faction.objects.bulk_update(self.world.factions.values(), ["serial"])
        reopen_placing(self.world, VirtualUnit.objects.bulk_create(self.new))


def as_recruit(world: StoredWorld, row: VirtualUnit) -> Recruit:
    cell = world.cells.get(row.territory_id or 0)
    return Recruit(row.name, Kind(row.kind), row.stats, cell, row.general)


def reopen_placing(world: StoredWorld, rows: Sequence[VirtualUnit]) -> None:
    """A faction with a unit to place is no longer ready."""
    waiting = {row.faction_id for row in rows if not row.territory_id}
    world.campaign.factions.filter(pk__in=waiting).update(ready=False)
