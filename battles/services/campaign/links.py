"""Secret links, of factions and their generals: all that a player needs, on any phone."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.crypto import constant_time_compare

from battles.models import Action, Campaign, Faction, General, Phase
from battles.models.faction import new_secret
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log
from battles.services.hosting.address import Site


class Holder(NamedTuple):
    """Whom a link lets in: a faction, or one of its generals or observers."""

    faction: Faction
    general: General | None = None

    @property
    def owner(self) -> Faction | General:
        """The row with this link's key and secret."""
        return self.general or self.faction


def link(owner: Faction | General) -> str:
    return f"/join/{owner.secret}/"


def links(campaign: Campaign) -> dict[str, str]:
    return {faction.mark: link(faction) for faction in campaign.factions.all()}


def holders_in(campaign: Campaign) -> list[Holder]:
    """Each faction, followed by its generals and observers."""
    factions = campaign.factions.prefetch_related("generals")
    return [Holder(each, general) for each in factions for general in (None, *each.generals.all())]


def replace_link(*, faction: Faction, by: str) -> None:
    """Every phone that joined by the old link is shut out, and the old code stops working.

    Its generals' and observers' links are replaced too, as whoever had it could read or make those.
    """
    with changing(faction.campaign) as campaign:
        renew(faction)
        for general in faction.generals.all():
            renew(general)
        log(campaign, Action.LINK, by=by, subject=faction.name)


def renew(owner: Faction | General) -> None:
    owner.secret, owner.card_address = new_secret(), ""
    owner.save(update_fields=["secret", "card_address"])


def invited_by(secret: str) -> Holder | None:
    return _holder(secret=secret)


def admit(*, key: str, secret: str) -> Holder | None:
    """Whoever has this key, if `secret` is still that of their link."""
    holder = _holder(key=key)
    return holder if holder and constant_time_compare(secret, holder.owner.secret) else None


def _holder(**having: str) -> Holder | None:
    if faction := Faction.objects.select_related("campaign").filter(**having).first():
        return Holder(faction)
    general = General.objects.select_related("faction__campaign").filter(**having).first()
    return Holder(general.faction, general) if general else None


def note_cards(*, campaign: Campaign, address: str, faction: str, only_first: bool) -> None:
    """Remember the address on the card of whoever has this key, or with none, on all.

    With `only_first`, whoever already has a card keeps that card's address.
    """
    with changing(campaign, known_to=[]):
        for owners in campaign.factions.all(), General.objects.filter(faction__campaign=campaign):
            chosen = owners.filter(key=faction) if faction else owners
            (chosen.filter(card_address="") if only_first else chosen).update(card_address=address)


def outdated_cards(campaigns: Iterable[Campaign], site: Site) -> dict[Campaign, list[str]]:
    """For each campaign that has not ended, the addresses on its cards that are not `site`'s."""
    wanted = {each.pk: each for each in campaigns if each.phase != Phase.ENDED}
    factions = Faction.objects.filter(campaign__in=wanted)
    cards = factions.values_list("campaign", "card_address", "generals__card_address")
    printed = {(pk, each) for pk, *both in cards for each in both if each and each != site.root}
    found: dict[Campaign, list[str]] = {}
    for pk, address in sorted(printed):
        found.setdefault(wanted[pk], []).append(address)
    return found
