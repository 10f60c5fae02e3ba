"""A faction's secret link: all that a player needs, on any number of phones."""

from collections.abc import Iterable

from django.utils.crypto import constant_time_compare

from battles.models import Action, Campaign, Faction, Phase
from battles.models.faction import new_secret
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log
from battles.services.hosting.address import Site


def link(faction: Faction) -> str:
    return f"/join/{faction.secret}/"


def links(campaign: Campaign) -> dict[str, str]:
    return {faction.mark: link(faction) for faction in campaign.factions.all()}


def replace_link(*, faction: Faction, by: str) -> None:
    """Every phone that joined by the old link is shut out, and the old code stops working."""
    with changing(faction.campaign) as campaign:
        faction.secret, faction.card_address = new_secret(), ""
        faction.save(update_fields=["secret", "card_address"])
        log(campaign, Action.LINK, by=by, subject=faction.name)


def invited_by(secret: str) -> Faction | None:
    return Faction.objects.filter(secret=secret).first()


def admit(*, key: str, secret: str) -> Faction | None:
    """The faction with this key, if `secret` is still that of its link."""
    faction = Faction.objects.select_related("campaign").filter(key=key).first()
    return faction if faction and constant_time_compare(secret, faction.secret) else None


def note_cards(*, campaign: Campaign, address: str, faction: str, only_first: bool) -> None:
    """Remember the address on the card of the faction with this key, or with none, on all.

    With `only_first`, a faction that already has a card keeps that card's address.
    """
    with changing(campaign, known_to=[]):
        factions = campaign.factions.filter(key=faction) if faction else campaign.factions.all()
        if only_first:
            factions = factions.filter(card_address="")
        factions.update(card_address=address)


def outdated_cards(campaigns: Iterable[Campaign], site: Site) -> dict[Campaign, list[str]]:
    """For each campaign that has not ended, the addresses on its cards that are not `site`'s."""
    wanted = {each.pk: each for each in campaigns if each.phase != Phase.ENDED}
    factions = Faction.objects.filter(campaign__in=wanted).exclude(card_address__in=["", site.root])
    found: dict[Campaign, list[str]] = {}
    for pk, address in sorted(set(factions.values_list("campaign", "card_address"))):
        found.setdefault(wanted[pk], []).append(address)
    return found
