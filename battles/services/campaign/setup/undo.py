"""Taking back a saved change of the map."""

from collections.abc import Callable
from hashlib import sha256

import msgspec
from django.utils.translation import gettext as _

from battles.errors import Stale
from battles.models import Campaign, Phase, VirtualUnit
from battles.rules.campaign.board import Board, Cell
from battles.rules.campaign.units import Unit
from battles.services.campaign.changes import changing, locked
from battles.services.campaign.setup.maps import redraw
from battles.services.campaign.setup.recruits import Recruiter
from battles.services.campaign.storage.state import StoredWorld


class WayBack(msgspec.Struct):
    """The map before a change, the units that it lifted, and a digest of the map that it left."""

    board: Board
    owners: list[tuple[Cell, str]]
    lifted: dict[str, Cell]
    left: str

    def leads_from(self, world: StoredWorld) -> bool:
        return self.left == _digest(world)


def with_way_back(
    *, campaign: Campaign, change: Callable[[], list[Unit]]
) -> tuple[list[Unit], WayBack | None]:
    """Make a `change` that returns what `redraw` does. One that changes nothing has no way back."""
    with locked(campaign, Phase.SETUP) as campaign:
        world = StoredWorld(campaign)
        before, found = world.state, _digest(world)
        lifted = change()
        left = _digest(StoredWorld(Campaign.objects.get(pk=campaign.pk)))
        cells = {unit.id: unit.cell for unit in lifted}
        way = WayBack(before.board, list(before.owners.items()), cells, left)
        return lifted, None if left == found else way


def take_back(*, campaign: Campaign, way: WayBack, by: str) -> list[Unit]:
    """Returns the units that lose their place. New factions stay: their links may be out."""
    with changing(campaign, Phase.SETUP) as campaign:
        world = StoredWorld(campaign)
        if not way.leads_from(world):
            raise Stale(_("The map has been changed again since, so nothing was undone."))
        owners = {cell: mark for cell, mark in way.owners if mark in world.factions}
        lifted = redraw(world, way.board, owners, by=by)
        recruiter, returned = Recruiter(campaign), {}
        for row in recruiter.world.unit_rows:
            cell = way.lifted.get(row.key)
            if cell and not row.territory_id and recruiter.fits(row, cell):
                recruiter.place(row, cell)
                returned[row.key] = row
        VirtualUnit.objects.bulk_update(returned.values(), ["territory"])
        return [unit for unit in lifted if unit.id not in returned]


def _digest(world: StoredWorld) -> str:
    drawn = world.board, sorted(world.state.owners.items())
    return sha256(msgspec.json.encode(drawn)).hexdigest()
