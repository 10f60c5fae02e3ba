"""Factions that join on any day (§13)."""

from dataclasses import replace

from battles.rules.campaign.errors import Illegal, Problem
from battles.rules.campaign.limits import MAX_FACTIONS
from battles.rules.campaign.state import State


def add_faction(
    state: State, mark: str, *, coins: int = 0, wild: bool = False, hidden: bool = False
) -> State:
    """At the end of the list, with no unit and no cell. The `mark` is one that is not in use."""
    if len(state.factions) >= MAX_FACTIONS:
        raise Illegal(Problem.TOO_MANY_FACTIONS, most=MAX_FACTIONS)
    return replace(
        state,
        factions=(*state.factions, mark),
        treasury={**state.treasury, mark: coins},
        wild=state.wild | {mark} if wild else state.wild,
        hidden=state.hidden | {mark} if hidden else state.hidden,
    )
