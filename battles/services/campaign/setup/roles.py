"""A faction's part in the war: who plays it, and whether it is wild or hidden (§12, §13)."""

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Action, Campaign, Faction, Phase, PlayedBy
from battles.services.campaign import computer
from battles.services.campaign.changes import changing
from battles.services.campaign.deadlines import resolve_if_all_ready
from battles.services.campaign.journal import log
from battles.services.campaign.setup.factions import still_there
from battles.services.campaign.strangers import reintroduce


def set_role(*, faction: Faction, played_by: PlayedBy, wild: bool, hidden: bool, by: str) -> bool:
    """A hidden faction may be made known to all on any day, but hidden only before day 1.

    Return whether the day resolved, as it may once the computer plays the last one awaited.
    """
    with changing(faction.campaign, Phase.SETUP, Phase.RUNNING) as campaign:
        faction = still_there(campaign, faction)
        if hidden and not faction.hidden:
            _check_hiding(campaign, faction)
        changes = {
            "played_by": (faction.played_by, played_by.value),
            "wild": (faction.wild, wild),
            "hidden": (faction.hidden, hidden),
        }
        if all(before == after for before, after in changes.values()):
            return False
        handed_over = played_by != faction.played_by
        faction.played_by, faction.wild, faction.hidden = played_by, wild, hidden
        faction.save(update_fields=list(changes))
        reintroduce(campaign)
        log(campaign, Action.FACTION_CHANGED, by=by, subject=faction.name, changes=changes)
        if campaign.phase == Phase.RUNNING and handed_over:
            computer.give_orders(campaign, [faction])
    return played_by in computer.STYLES and resolve_if_all_ready(campaign=campaign)


def _check_hiding(campaign: Campaign, faction: Faction) -> None:
    if campaign.phase != Phase.SETUP:
        raise Refusal(_("The others already know of this faction."), field="hidden")
    if faction.territories.exists():
        message = _("A hidden faction starts with no cell. First repaint its cells on the map.")
        raise Refusal(message, field="hidden")
