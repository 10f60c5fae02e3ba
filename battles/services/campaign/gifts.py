"""Giving coins to another faction (§11)."""

from django.utils.translation import gettext as _

from battles.errors import Refusal, Stale
from battles.models import Phase, Topic
from battles.narration.campaign.problems import refusing
from battles.rules.campaign import gifts
from battles.services.campaign.notes import notify
from battles.services.campaign.queries.gifts import Gift, gifts_from
from battles.services.campaign.seats import Seat, ordering
from battles.services.campaign.storage.factions import save_factions

MAX_GIFTS = 10  # in a day, from one faction to another


def give(*, seat: Seat, to: str, coins: int, number: int | None = None) -> None:
    """At once, and for good.

    `number` is the gift's place among all that the faction has made. It stays in the address of
    the page that asks, so a gift is made once even if that page is reloaded and sent again.
    """
    with ordering(seat, Phase.RUNNING, an_order=False) as (world, view):
        made, gift = gifts_from(seat.faction.key), Gift(view.day, to, coins)
        if number and number != len(made) + 1:
            if made[number - 1 : number] == [gift]:
                return
            raise Stale(_("Your faction has made another gift meanwhile, so this one was not."))
        with refusing():
            view.check_other(to)
        with refusing("coins"):
            gifts.check_gift(view, to, coins)
        if sum(each.stands and (each.day, each.to) == (view.day, to) for each in made) >= MAX_GIFTS:
            message = _("The limit is %(most)s gifts a day to each faction.")
            raise Refusal(message % {"most": MAX_GIFTS})
        receiver = world.factions[to]
        save_factions(world.factions.values(), gifts.give(world.state, view.faction, to, coins))
        notify(world.campaign, receiver, Topic.GIFT, number=coins, other=seat.faction)
        world.informed.add(receiver)
