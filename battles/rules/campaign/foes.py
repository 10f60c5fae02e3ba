"""What a faction has learnt of enemies by fighting them: both sides see a battle's figures (§3)."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from battles.rules.campaign.battle import Battle
from battles.rules.campaign.board import Cell
from battles.rules.campaign.state import Sighted
from battles.rules.campaign.units import Kind, Stats


class Foe(NamedTuple):
    """An enemy as a battle left it. It has no id, so it is known only by its cell and its kind."""

    day: int
    cell: Cell
    faction: str
    kind: Kind
    stats: Stats | None  # None if it was destroyed


Foes = Mapping[tuple[Cell, Sighted], Foe]


def foes_in(battle: Battle, faction: str, day: int) -> list[Foe]:
    return [
        Foe(day, side.cell, side.faction, each.unit.kind, each.stored if each.alive else None)
        for side in battle.sides
        if side.faction != faction
        for each in side.fighters
    ]


def survivors(foes: Iterable[Foe]) -> Foes:
    """By the sighting that each would match. `foes` are oldest first, and the newest counts."""
    latest = {(foe.cell, Sighted(foe.faction, foe.kind)): foe for foe in foes}
    return {seen: foe for seen, foe in latest.items() if foe.stats}
