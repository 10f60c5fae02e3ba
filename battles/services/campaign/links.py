"""A faction's secret link: all that a player needs, on any number of phones."""

from django.utils.crypto import constant_time_compare

from battles.models import Action, Campaign, Faction
from battles.models.faction import new_secret
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log


def link(faction: Faction) -> str:
    return f"/join/{faction.secret}/"


def links(campaign: Campaign) -> dict[str, str]:
    return {faction.mark: link(faction) for faction in campaign.factions.all()}


def replace_link(*, faction: Faction, by: str) -> None:
    """Every phone that joined by the old link is out."""
    with changing(faction.campaign) as campaign:
        faction.secret = new_secret()
        faction.save(update_fields=["secret"])
        log(campaign, Action.LINK, by=by, subject=faction.name)


def invited_by(secret: str) -> Faction | None:
    return Faction.objects.filter(secret=secret).first()


def admit(*, key: str, secret: str) -> Faction | None:
    """The faction with this key, if `secret` is still that of its link."""
    faction = Faction.objects.select_related("campaign").filter(key=key).first()
    return faction if faction and constant_time_compare(secret, faction.secret) else None
