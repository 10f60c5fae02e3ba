"""The GM hands cells or units to another faction (§11)."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from battles.rules.campaign.board import Cell, Terrain
from battles.rules.campaign.checks import check_ownable
from battles.rules.campaign.knowledge import hear_of_loss
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.sight import record
from battles.rules.campaign.state import Sighting, State
from battles.rules.campaign.units import Unit


def hand_over_cells(state: State, cells: Iterable[Cell], to: str | None) -> State:
    """Each loser learns who has its cell. Mountains among other cells are passed over."""
    cells = list(cells)
    ownable = [cell for cell in cells if state.board.terrain(cell) is not Terrain.MOUNTAINS]
    if to and cells and not ownable:
        check_ownable(state.board, cells[0])
    owners, news = dict(state.owners), []
    for cell in ownable:
        if (loser := owners.get(cell)) and loser != to:
            last = state.sightings.get(loser, {}).get(cell)
            news.append((loser, cell, hear_of_loss(last, state.day, to)))
        if to:
            owners[cell] = to
        else:
            owners.pop(cell, None)
    return record(replace(state, owners=owners), news)


def hand_over_units(
    state: State, orders: Orders, cells: Iterable[Cell], to: str, new_id: Callable[[Unit], str]
) -> tuple[State, Orders]:
    """A cell's unit and fort change hands together, and lose their orders and their general.

    `new_id` gives each the receiver's next id, oldest first: the old one would tell whose it was.
    The looks that a unit took today are forgotten for the same reason.
    """
    cells = set(cells)
    handed = {
        unit.id: replace(unit, id=new_id(unit), faction=to, general=None, scouted=())
        for unit in state.units.values()
        if unit.cell in cells and unit.faction != to
    }
    units = (handed.get(key, unit) for key, unit in state.units.items())
    state = replace(state, units={unit.id: unit for unit in units})
    orders = replace(
        orders,
        moves={key: move for key, move in orders.moves.items() if key not in handed},
        improvements=tuple(each for each in orders.improvements if each.unit not in handed),
        disbanding=orders.disbanding.difference(handed),
        penalties={
            handed[key].id if key in handed else key: penalty
            for key, penalty in orders.penalties.items()
        },
    )
    # The receiver may have seen these very units there, as strangers.
    news = (
        (to, unit.cell, Sighting(state.day, state.owners.get(unit.cell), units=()))
        for unit in handed.values()
    )
    return record(state, news), orders
