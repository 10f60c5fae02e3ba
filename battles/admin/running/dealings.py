"""Today's stances, gifts and disbanding, put into words for the GM."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from battles.models import Topic
from battles.narration.campaign.stances import stance_line
from battles.rules.campaign.orders import Orders
from battles.services.campaign.givers import disbanding_subject, stance_subject
from battles.services.campaign.storage.state import StoredWorld


def dealings(world: StoredWorld, orders: Orders) -> Iterator[tuple[str, str, str]]:
    """Each sentence between its faction's mark and its subject, by which `givers` knows it."""
    state, names, campaign = world.state, world.names, world.campaign
    for mark, held in orders.stances.items() if world.rules.stances else ():
        for other, stance in held.items():
            sentence = stance_line(state.treaty(mark, other), stance, names[other])
            yield mark, sentence, stance_subject(other)
    gifts = campaign.notes.filter(topic=Topic.GIFT, day=campaign.day, withdrawn=False)
    for giver, receiver, coins in gifts.values_list("other__mark", "faction__name", "number"):
        text = ngettext(
            "Has given %(coins)s coin to %(faction)s.",
            "Has given %(coins)s coins to %(faction)s.",
            coins,
        )
        yield giver, text % {"coins": coins, "faction": receiver}, ""
    for unit in state.units.values():
        if unit.id in orders.disbanding:
            sentence = _("Disbands %(unit)s.") % {"unit": unit.name}
            yield unit.faction, sentence, disbanding_subject(unit.id)
