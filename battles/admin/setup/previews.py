"""What a campaign would look like after a change that has not been saved."""

from collections.abc import Callable
from typing import Any

from battles.admin.setup.guide import about_cut_off, about_lifted
from battles.drawing.map.picture import draw_map
from battles.models import Campaign
from battles.services.campaign.setup.maps import Redrawn
from battles.services.campaign.setup.readiness import standings
from battles.services.campaign.storage.state import StoredWorld
from battles.services.transactions import rehearsal


def preview(campaign: Campaign, change: Callable[[], Redrawn | None]) -> dict[str, Any]:
    """For `setup/preview.html`. A change of the map returns the units that lose their cells."""
    present = set(campaign.factions.values_list("mark", flat=True))
    with rehearsal():
        redrawn = change()
        world = StoredWorld(Campaign.objects.get(pk=campaign.pk))
        state, factions, lines = world.state, world.factions, standings(world)
    return {  # drawn outside the rehearsal, which holds the write lock
        "map": draw_map(state, factions, underlay=campaign.underlay_address),
        "board": state.board,
        "standings": lines,
        "present": present,
        "cut_off": about_cut_off(redrawn) if redrawn else "",
        "lifted": about_lifted(redrawn.lifted) if redrawn and redrawn.lifted else "",
    }
