"""Help with planning a move, from what the faction knows."""

from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import pairwise

from battles.rules.campaign.board import Cell
from battles.rules.campaign.checks import check_goal, check_terrain
from battles.rules.campaign.errors import Illegal, Problem
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.limits import MAX_STEPS
from battles.rules.campaign.orders import Move, Route, setting_out
from battles.rules.campaign.stats import reckon
from battles.rules.campaign.units import Kind, Unit

# Costs in a route search: of equally short ways take the straightest, and step around a unit
# that is known to be in the way unless that takes more than four further steps.
STRAIGHT, DIAGONAL, OBSTACLE = 1000, 1001, 4500


def morning_speed(view: View, unit: Unit, move: Move | None = None) -> int:
    if not unit.kind.mobile:
        return 0
    return reckon(setting_out(unit, move), view.ground(unit), view.rules).effective.speed


def reach(view: View, unit: Unit, move: Move | None = None) -> set[Cell]:
    """The cells that the unit could step on today, and the coasts that a ship could attack."""
    reached, frontier = {unit.cell}, {unit.cell}
    for _ in range(morning_speed(view, unit, move)):
        beside = {cell for start in frontier for cell in view.board.neighbours(start)} - reached
        frontier = {cell for cell in beside if unit.kind.stands_on(view.board.terrain(cell))}
        coasts = beside - frontier if unit.kind is Kind.SHIP else ()
        reached |= frontier | {at for at in coasts if unit.kind.steps_at(view.board.terrain(at))}
    return reached - {unit.cell}


def plan_route(view: View, unit: Unit, waypoints: Iterable[Cell]) -> Route:
    """Join the waypoints up. Neighbouring ones are taken as they are, so a full route is kept."""
    if not unit.kind.mobile:
        raise Illegal(Problem.FORT_CANNOT_MOVE)
    obstacles = {cell for cell, seen in view.likely_sightings.items() if seen.units}
    obstacles |= {friend.cell for friend in holding(view, unit)}
    route = [unit.cell]
    for waypoint in waypoints:
        check_terrain(view.board, unit.kind, route[-1])  # only the last step may be at a coast
        check_goal(view.board, unit.kind, waypoint)
        route += way_between(view, unit.kind, route[-1], waypoint, obstacles)
        if len(route) - 1 > MAX_STEPS:
            raise Illegal(Problem.ROUTE_TOO_LONG, most=MAX_STEPS)
    return tuple(route[1:])


def way_between(view: View, kind: Kind, start: Cell, goal: Cell, obstacles: set[Cell]) -> Route:
    """The cheapest way, by A*."""
    queue: list[tuple[int, int, Cell, Route]] = [(0, 0, start, ())]
    settled = set()
    while queue:
        _, cost, cell, way = heappop(queue)
        if cell == goal:
            return way
        if cell in settled:
            continue
        settled.add(cell)
        for step in view.board.neighbours(cell):
            if step not in settled and (step == goal or kind.stands_on(view.board.terrain(step))):
                straight = step.column == cell.column or step.row == cell.row
                total = cost + (STRAIGHT if straight else DIAGONAL)
                total += OBSTACLE if step in obstacles and step != goal else 0
                heappush(queue, (total + STRAIGHT * step.distance(goal), total, step, (*way, step)))
    raise Illegal(Problem.NO_WAY_THERE, cell=view.board.name(goal))


def holding(view: View, unit: Unit) -> list[Unit]:
    """The faction's other mobile units that have no move."""
    return [friend for friend in friends_of(view, unit) if friend.id not in view.orders.moves]


def friends_of(view: View, unit: Unit) -> list[Unit]:
    return [other for other in view.units.values() if other.kind.mobile and other.id != unit.id]


def in_the_way(view: View, unit: Unit, move: Move) -> list[tuple[Unit, Cell]]:
    """Own units that may hold the move up, and where.

    Those are the ones that end today on its route, that come head-on, or, as retreats go first,
    that a retreat finds not yet gone.
    """
    route = [cell for cell in move.route if unit.kind.stands_on(view.board.terrain(cell))]
    own_steps = set(pairwise((unit.cell, *route)))
    found = []
    for friend in friends_of(view, unit):
        theirs = view.orders.moves.get(friend.id, Move(()))
        path = [friend.cell, *theirs.route[: morning_speed(view, friend, theirs)]]
        path = [cell for cell in path if friend.kind.stands_on(view.board.terrain(cell))]
        blocked = [friend.cell if move.retreat and not theirs.retreat else path[-1]]
        blocked += [start for start, end in pairwise(path) if (end, start) in own_steps]
        found += [(friend, cell) for cell in route if cell in blocked][:1]
    return found


def partners_in_the_way(view: View, unit: Unit, move: Move) -> list[tuple[str, Cell]]:
    """Partners last seen on the route, and where: the unit would wait for them (§9)."""
    return [
        (partners[0].faction, cell)
        for cell in dict.fromkeys(move.route)
        if (partners := view.partners_at(cell)) and unit.kind.stands_on(view.board.terrain(cell))
    ]
