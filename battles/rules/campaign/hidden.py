"""Which hidden factions a faction knows of (§13)."""

from collections.abc import Iterable
from dataclasses import replace

from battles.rules.campaign.orders import Orders
from battles.rules.campaign.state import State


def introduce(state: State, faction: str, to: str) -> State:
    """`to` learns that `faction` exists, if that was news."""
    if not is_stranger(state, faction, to):
        return state
    return replace(state, met={**state.met, to: state.met.get(to, frozenset()) | {faction}})


def is_stranger(state: State, faction: str | None, to: str) -> bool:
    return faction in state.hidden and faction != to and faction not in state.met.get(to, ())


def strangers(
    faction: str, state: State, orders: Orders, owners: Iterable[str | None]
) -> frozenset[str]:
    """The hidden factions that it does not know of.

    Besides those that it has met, it knows of its partners, of any with an offer open either way,
    and of the `owners` on its map.
    """
    unmet = state.hidden.difference(state.met.get(faction, ()), [faction])
    if not unmet:
        return unmet
    offering = [other for other in unmet if faction in orders.stances.get(other, ())]
    dealt_with = *state.treaties.get(faction, ()), *orders.stances.get(faction, ())
    return unmet.difference(offering, dealt_with, owners)
