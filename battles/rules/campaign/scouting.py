"""Looking at cells before the day's moves (§3)."""

from collections.abc import Iterable, Sequence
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


def unscouted(world: World, faction: str, cells: Iterable[Cell]) -> list[Cell]:
    """Those of the cells that would cost a look."""
    done = {cell for own in world.units.values() if own.faction == faction for cell in own.scouted}
    return [cell for cell in dict.fromkeys(cells) if cell not in done]


def check_looks(world: World, unit: Unit, cells: Iterable[Cell], rules: HouseRules) -> None:
    wanted = unscouted(world, unit.faction, cells)
    for cell in wanted:
        check_look(world, unit, cell, rules)
    if len(wanted) > (left := looks_left(world, unit, rules)):
        raise Illegal(Problem.TOO_FEW_LOOKS, cells=len(wanted), looks=left)


def scout_all(state: State, unit: Unit, cells: Sequence[Cell], rules: HouseRules) -> State:
    check_looks(state, unit, cells, rules)
    for cell in cells:
        state = scout(state, state.units[unit.id], cell, rules)
    return state


def scout(state: State, unit: Unit, cell: Cell, rules: HouseRules) -> State:
    """Spend a look, which allies share. A cell that the faction has scouted today costs none."""
    if not unscouted(state, unit.faction, [cell]):
        return state
    check_look(state, unit, cell, rules)
    units = {**state.units, unit.id: replace(unit, scouted=(*unit.scouted, cell))}
    return show(replace(state, units=units), unit.faction, [cell])
