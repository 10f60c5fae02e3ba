"""A faction's secret link: all that a player needs, on any number of phones."""

from battles.models import Action, Campaign, Faction
from battles.models.faction import new_secret
from battles.services.campaign.changes import locked, log, wake


def link(faction: Faction) -> str:
    return f"/join/{faction.secret}/"


def links(campaign: Campaign) -> dict[str, str]:
    return {faction.mark: link(faction) for faction in campaign.factions.all()}


def replace_link(*, faction: Faction, by: str) -> None:
    """Every phone that joined by the old link is out."""
    with locked(faction.campaign) as campaign:
        faction.secret = new_secret()
        faction.save(update_fields=["secret"])
        log(campaign, Action.LINK, by=by, subject=faction.name)
        wake(campaign, [faction.mark])
