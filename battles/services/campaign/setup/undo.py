"""Taking back a saved change of the map."""

from django.utils.translation import gettext as _

from battles.errors import Stale
from battles.models import Campaign, Phase, VirtualUnit
from battles.rules.campaign.places import plain
from battles.rules.campaign.units import Unit
from battles.services.campaign.changes import changing
from battles.services.campaign.setup.maps import WayBack, redraw
from battles.services.campaign.setup.recruits import Recruiter
from battles.services.campaign.storage.state import StoredWorld, places_of, save_places


def take_back(*, campaign: Campaign, way: WayBack, by: str) -> list[Unit]:
    """Return the units that lose their place. New factions stay, as players may have joined."""
    with changing(campaign, Phase.SETUP) as campaign:
        world = StoredWorld(campaign)
        if not way.leads_from(world.state):
            raise Stale(_("The map has been changed again since, so nothing was undone."))
        owners = {cell: mark for cell, mark in way.owners if mark in world.factions}
        lifted = redraw(world, way.board, owners, by=by).lifted
        places = places_of(campaign)
        names = {plain(each.name) for each in places.values()}
        places |= {cell: each for cell, each in way.places if plain(each.name) not in names}
        save_places(campaign, places)
        recruiter, returned = Recruiter(campaign), {}
        for row in recruiter.world.unit_rows:
            cell = way.lifted.get(row.key)
            if cell and not row.territory_id and recruiter.fits(row, cell):
                recruiter.place(row, cell)
                returned[row.key] = row
        VirtualUnit.objects.bulk_update(returned.values(), ["territory"])
        return [unit for unit in lifted if unit.id not in returned]
