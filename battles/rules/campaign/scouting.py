"""Looking at cells before the day's moves (§3)."""

from dataclasses import replace

from battles.rules.campaign.board import Cell
from battles.rules.campaign.errors import Illegal, Problem
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.sight import show
from battles.rules.campaign.state import State, World
from battles.rules.campaign.stats import reckon
from battles.rules.campaign.units import Unit


def looks_left(world: World, unit: Unit, rules: HouseRules) -> int:
    """Each day a unit may look at as many cells as its effective recon."""
    return max(reckon(unit, world.ground(unit), rules).effective.recon - len(unit.scouted), 0)


def check_look(world: World, unit: Unit, cell: Cell, rules: HouseRules) -> None:
    if not looks_left(world, unit, rules):
        raise Illegal(Problem.NO_LOOKS_LEFT, unit=unit.name)
    if rules.scouting_range is not None and unit.cell.distance(cell) > rules.scouting_range:
        raise Illegal(Problem.OUT_OF_RANGE, cell=world.board.name(cell), range=rules.scouting_range)


def scout(state: State, unit: Unit, cell: Cell, rules: HouseRules) -> State:
    """Spend a look, which allies share. A cell that the faction has scouted today costs none."""
    if any(cell in own.scouted for own in state.units.values() if own.faction == unit.faction):
        return state
    check_look(state, unit, cell, rules)
    units = {**state.units, unit.id: replace(unit, scouted=(*unit.scouted, cell))}
    return show(replace(state, units=units), unit.faction, [cell])
