"""Marches that will run into an enemy. They are marked on top, as units would hide an arrow."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from math import atan2, degrees
from typing import NamedTuple

from battles.drawing.map.outlines import SIDE
from battles.rules.campaign.board import Cell
from battles.rules.campaign.orders import Move
from battles.rules.campaign.state import Sighting, Treaty, World


class Thrust(NamedTuple):
    """The middle of the enemy's cell, and the direction of the last step, in degrees."""

    faction: str
    x: int
    y: int
    turn: int


def thrusts(
    world: World, moves: Mapping[str, Move], sightings: Mapping[Cell, Sighting]
) -> Iterator[Thrust]:
    """Where each march first meets an enemy, if the enemy stays where it was last seen."""
    holders = {cell: seen.units[0].faction for cell, seen in sightings.items() if seen.units}
    holders |= {unit.cell: unit.faction for unit in world.units.values()}
    for key, move in moves.items():
        if move.retreat or not (unit := world.units.get(key)):
            continue
        for origin, cell in pairwise((unit.cell, *move.route)):
            holder = holders.get(cell, unit.faction)
            if holder != unit.faction and world.treaty(unit.faction, holder) is Treaty.WAR:
                turn = degrees(atan2(cell.row - origin.row, cell.column - origin.column))
                x, y = (SIDE * each + SIDE // 2 for each in cell)
                yield Thrust(unit.faction, x, y, round(turn))
                break
