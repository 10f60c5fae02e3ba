"""How the computer expects a battle to go. A sighting shows no stats, so it has to guess them."""

from collections.abc import Iterable
from dataclasses import replace
from statistics import median_low

from battles.rules.campaign.battle import Fighter, Side, fight
from battles.rules.campaign.board import Cell
from battles.rules.campaign.house import SUGGESTED_UNIT
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.state import Sighted
from battles.rules.campaign.units import Stats, Unit

USUAL_FORT = Stats(1, 8, 0, 0)


class Forecast:
    """It takes an enemy to be like its own middling unit, or the suggested one if it has few."""

    def __init__(self, view: View) -> None:
        self.view = view
        own = [unit.stats for unit in view.units.values() if unit.kind.mobile]
        self.guess = Stats(*map(median_low, zip(SUGGESTED_UNIT, SUGGESTED_UNIT, *own, strict=True)))
        self._leads: dict[object, float] = {}

    def lead(self, unit: Unit, at: Cell, foes: tuple[Sighted, ...], theirs: Cell) -> float:
        """From 1, if `unit` attacks from `at` and is the only one left, to −1 if it alone falls."""
        terrain, owner = self.view.board.terrain, self.view.owners.get
        key = unit.id, foes, terrain(at), owner(at), terrain(theirs), owner(theirs)
        if key not in self._leads:
            guessed = (
                Unit("", "", faction, kind, theirs, self.guess if kind.mobile else USUAL_FORT)
                for faction, kind in foes
            )
            battle = fight(self._side(at, [replace(unit, cell=at)]), self._side(theirs, guessed))
            ours, enemy = battle.attack.strength, battle.defence.strength
            self._leads[key] = (ours - enemy) / max(ours + enemy, 1)
        return self._leads[key]

    def _side(self, cell: Cell, units: Iterable[Unit]) -> Side:
        view = self.view
        return Side.of(
            cell, (Fighter.muster(unit, view.ground(unit), view.rules) for unit in units)
        )
