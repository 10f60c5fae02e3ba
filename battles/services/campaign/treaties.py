"""A faction's stances, and the treaties that the GM sets (§9)."""

from django.utils.translation import gettext as _

from battles.errors import Refusal, Stale
from battles.models import Action, Faction, Phase, Topic
from battles.narration.campaign.problems import refusing
from battles.rules.campaign import treaties
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.state import State, Treaty
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log
from battles.services.campaign.notes import notify
from battles.services.campaign.seats import Seat, ordering
from battles.services.campaign.setup.factions import still_there
from battles.services.campaign.storage.factions import save_factions, save_stances
from battles.services.campaign.storage.orders import load_orders
from battles.services.campaign.storage.state import StoredWorld


def set_stance(*, seat: Seat, to: str, stance: Treaty, breaking: bool = False) -> None:
    """The other faction is told only if an offer to it has been made, changed or withdrawn.

    A stance below the treaty needs `breaking`. Without it, "offer peace" on a page from before the
    GM made the two allies would break their alliance.
    """
    with ordering(seat, Phase.RUNNING) as (world, view), refusing():
        treaties.check_stance(view, to)
        faction, orders = view.faction, load_orders(world)
        treaty, before = view.treaty(faction, to), treaties.stance(view, orders, faction, to)
        if stance < treaty and not breaking:
            raise Stale(_("That would break the treaty that you have now, so nothing was changed."))
        _save(world, *treaties.set_stance(world.state, orders, faction, to, stance))
        if max(before, treaty) != max(stance, treaty):
            world.informed.add(world.factions[to])
        if stance > treaty and stance is not before:
            _tell_of_offer(world, seat.faction, world.factions[to], stance)


def set_treaty(*, faction: Faction, other: Faction, treaty: Treaty, revision: int, by: str) -> None:
    """At once. It also ends any offer or secret stance between the two, and both are told."""
    if faction == other:
        raise Refusal(_("Choose two different factions."), field="other")
    with changing(faction.campaign, Phase.SETUP, Phase.RUNNING, revision=revision) as campaign:
        one, two = still_there(campaign, faction), still_there(campaign, other)
        world = StoredWorld(campaign)
        before, orders = world.state.treaty(one.mark, two.mark), load_orders(world)
        if before is treaty and two.mark not in one.stances and one.mark not in two.stances:
            raise Refusal(_("That is how the two stand already."), field="treaty")
        _save(world, *treaties.set_treaty(world.state, orders, one.mark, two.mark, treaty))
        notify(campaign, one, Topic.TREATY, text=treaty.value, other=two)
        notify(campaign, two, Topic.TREATY, text=treaty.value, other=one)
        changes = {"treaty": (before.value, treaty.value)}
        log(campaign, Action.TREATY, by=by, subject=f"{one.name} – {two.name}", changes=changes)


def _tell_of_offer(world: StoredWorld, faction: Faction, other: Faction, offer: Treaty) -> None:
    """It takes the place of the last, so a faction that keeps changing its mind floods nobody."""
    earlier = other.notes.filter(topic=Topic.OFFER, other=faction)
    number = max(earlier.values_list("number", flat=True), default=0) + 1
    earlier.delete()
    notify(world.campaign, other, Topic.OFFER, text=offer.value, number=number, other=faction)


def _save(world: StoredWorld, state: State, orders: Orders) -> None:
    save_factions(world.factions.values(), state)
    save_stances(world.factions.values(), orders.stances)
