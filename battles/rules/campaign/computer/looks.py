"""Which cells the computer scouts, before it settles its moves."""

from itertools import islice

from battles.rules.campaign.board import Cell, Terrain
from battles.rules.campaign.computer.aims import Aims
from battles.rules.campaign.computer.moves import Marshal
from battles.rules.campaign.scouting import looks_left

MOST_LOOKS = 60  # in a day, which keeps a huge faction's turn short


def choose_looks(aims: Aims) -> list[tuple[str, Cell]]:
    """Each look as a unit's id and a cell. The nearest unit that has a look left takes it."""
    view, units = aims.view, aims.survey.units
    left = {unit.id: looks_left(view, unit, view.rules) for unit in units}
    most, sight = min(sum(left.values()), MOST_LOOKS), view.rules.scouting_range
    looks: list[tuple[str, Cell]] = []
    for cell in _worth_a_look(aims) if most else ():
        able = (unit for unit in units if left[unit.id])
        scout = min(able, key=lambda unit: unit.cell.distance(cell))
        if sight is None or scout.cell.distance(cell) <= sight:
            left[scout.id] -= 1
            looks.append((scout.id, cell))
            if len(looks) == most:
                break
    return looks


def _worth_a_look(aims: Aims) -> list[Cell]:
    """Where it means to go; then where enemies last were; then what it has not seen for longest."""
    survey, marshal = aims.survey, Marshal(aims)
    routes = [move.route for _, move in islice(marshal.moves(), MOST_LOOKS // 2)]
    ahead = [route[-1] for route in routes] + [cell for route in routes for cell in route]
    watched = sorted(
        aims.watched,
        key=lambda cell: (
            cell not in survey.foes,
            cell not in marshal.threats,
            -survey.days_unseen(cell),
            marshal.whim(cell),
            cell,
        ),
    )
    ours = {unit.cell for unit in survey.units}
    return [
        cell
        for cell in dict.fromkeys([*(cell for cell in ahead if cell not in survey.own), *watched])
        if cell not in ours
        and survey.days_unseen(cell)
        and survey.board.terrain(cell) is not Terrain.MOUNTAINS
    ]
