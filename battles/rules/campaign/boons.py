"""Modifiers that the GM puts on a unit for some days (§11). `stats.reckon` adds them in."""

from dataclasses import replace

from battles.rules.campaign.errors import Illegal, Problem
from battles.rules.campaign.events import BoonEnded
from battles.rules.campaign.limits import MAX_BOONS
from battles.rules.campaign.state import State
from battles.rules.campaign.today import Today
from battles.rules.campaign.units import Boon


def give_boon(state: State, unit_id: str, boon: Boon) -> State:
    unit = state.units[unit_id]
    if not any(boon.stats):
        raise Illegal(Problem.EMPTY_BOON)
    if boon.until < state.day:
        raise Illegal(Problem.BOON_OVER, until=boon.until, day=state.day)
    if len(unit.boons) >= MAX_BOONS:
        raise Illegal(Problem.TOO_MANY_BOONS, unit=unit.name, most=MAX_BOONS)
    return _with_boons(state, unit_id, (*unit.boons, boon))


def take_boon(state: State, unit_id: str, name: str) -> State:
    kept = tuple(boon for boon in state.units[unit_id].boons if boon.name != name)
    return _with_boons(state, unit_id, kept)


def boons_lapse(today: Today) -> None:
    """At the end of their last day."""
    tomorrow = today.dawn.day + 1
    for unit in [unit for unit in today.units.values() if unit.boons]:
        today.units[unit.id] = unit.on_day(tomorrow)
        for boon in unit.boons:
            if boon.until < tomorrow:
                today.tell(BoonEnded(unit.badge, boon.name))


def _with_boons(state: State, unit_id: str, boons: tuple[Boon, ...]) -> State:
    unit = replace(state.units[unit_id], boons=boons)
    return replace(state, units={**state.units, unit_id: unit})
