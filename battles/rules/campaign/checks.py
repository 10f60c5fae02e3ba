"""Whether a unit or an order is allowed (§2, §4, §5). Each check returns, or raises `Illegal`.

An order is checked against a faction's view, never against the true map, so that a refusal
betrays nothing (§3).
"""

from collections.abc import Iterable
from itertools import pairwise

from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.economy import income_of
from battles.rules.campaign.errors import Illegal, Problem
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.limits import MAX_STAT, MAX_STEPS
from battles.rules.campaign.orders import Improve, Move, Purchase, Raise, Route
from battles.rules.campaign.state import has_room
from battles.rules.campaign.units import Kind, Stat, Stats, Unit


def check_stats(kind: Kind, stats: Stats, most: int = MAX_STAT) -> None:
    for stat, value, least in zip(Stat, stats, kind.least, strict=True):
        if value < least:
            raise Illegal(Problem.STAT_TOO_LOW, kind=kind, stat=stat, value=value, least=least)
        if value > most:
            raise Illegal(Problem.STAT_TOO_HIGH, stat=stat, value=value, most=most)


def check_terrain(board: Board, kind: Kind, cell: Cell) -> None:
    terrain = board.terrain(cell)
    if not kind.stands_on(terrain):
        raise Illegal(Problem.WRONG_TERRAIN, kind=kind, cell=board.name(cell), terrain=terrain)


def check_goal(board: Board, kind: Kind, cell: Cell) -> None:
    """A route may end where the unit can stand, and a ship's also at a coast."""
    if not kind.steps_at(board.terrain(cell)):
        check_terrain(board, kind, cell)


def check_ownable(board: Board, cell: Cell) -> None:
    if board.terrain(cell) is Terrain.MOUNTAINS:
        raise Illegal(Problem.MOUNTAINS_OWNED, cell=board.name(cell))


def check_standing(board: Board, unit: Unit, neighbours: Iterable[Unit]) -> None:
    """The unit suits its terrain, and has room beside the `neighbours` in its cell."""
    check_terrain(board, unit.kind, unit.cell)
    for other in neighbours:
        if other.id != unit.id and not has_room([other], unit.faction, unit.kind):
            raise Illegal(Problem.CELL_TAKEN, cell=board.name(unit.cell), unit=other.name)


def check_placement(view: View, unit: Unit) -> None:
    """Before day 1, a faction places its units on its home ground."""
    check_standing(view.board, unit, view.units_at(unit.cell))
    check_home_ground(view, unit.cell)


def check_home_ground(view: View, cell: Cell) -> None:
    if not view.is_home_ground(view.faction, cell):
        raise Illegal(Problem.NOT_HOME_GROUND, cell=view.board.name(cell))


def check_route(board: Board, unit: Unit, route: Route) -> None:
    """Neighbouring cells that the unit can stand on; a ship's last step may be at a coast."""
    if not unit.kind.mobile:
        raise Illegal(Problem.FORT_CANNOT_MOVE)
    if not route:
        raise Illegal(Problem.EMPTY_ROUTE)
    if len(route) > MAX_STEPS:
        raise Illegal(Problem.ROUTE_TOO_LONG, most=MAX_STEPS)
    for start, end in pairwise((unit.cell, *route)):
        if start.distance(end) != 1:
            raise Illegal(Problem.GAP_IN_ROUTE, start=board.name(start), end=board.name(end))
    for cell in route[:-1]:
        check_terrain(board, unit.kind, cell)
    check_goal(board, unit.kind, route[-1])


def check_move(view: View, unit: Unit, move: Move) -> None:
    check_route(view.board, unit, move.route)
    if move.retreat and not unit.fought:
        raise Illegal(Problem.DID_NOT_FIGHT, unit=unit.name)


def check_purchase(view: View, purchase: Purchase) -> None:
    """The purchase can be made, on top of those that the faction has asked for already."""
    if isinstance(purchase, Raise):
        check_raising(view, purchase)
    else:
        check_improvement(view, purchase)
    price, coins = purchase.price(view.rules), coins_to_spend(view)
    if price > coins:
        raise Illegal(Problem.TOO_FEW_COINS, price=price, coins=coins)


def check_raising(view: View, raising: Raise) -> None:
    """A unit that is ordered away, or is to be disbanded, is not in the way."""
    leaving = view.orders.disbanding.union(view.orders.moves)
    staying = [unit for unit in view.units_at(raising.cell) if unit.id not in leaving]
    coming = [each.recruit() for each in view.orders.raisings if each.cell == raising.cell]
    check_standing(view.board, raising.recruit(), staying + coming)
    check_home_ground(view, raising.cell)


def check_improvement(view: View, improvement: Improve) -> None:
    value = view.unit(improvement.unit).stats.of(improvement.stat) + sum(
        each.points
        for each in (*view.orders.improvements, improvement)
        if (each.unit, each.stat) == (improvement.unit, improvement.stat)
        and each.approved is not False
    )
    if value > MAX_STAT:
        raise Illegal(Problem.STAT_TOO_HIGH, stat=improvement.stat, value=value, most=MAX_STAT)


def coins_to_spend(view: View) -> int:
    """The treasury and tonight's income, less what is asked for. Upkeep may still take its part."""
    return max(view.coins + income_of(view, view.faction, view.rules) - coins_asked(view), 0)


def coins_asked(view: View) -> int:
    return sum(purchase.price(view.rules) for purchase in view.orders.purchases)
