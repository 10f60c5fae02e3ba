"""The computer's marches. Each unit in turn takes the best of what it can do today."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from battles.rules.campaign.board import Cell
from battles.rules.campaign.computer.aims import Aims
from battles.rules.campaign.computer.forecast import Forecast
from battles.rules.campaign.orders import Move, Retreat, Route
from battles.rules.campaign.routes import morning_speed
from battles.rules.campaign.units import Kind, Unit

FURTHEST = 6  # steps in a day, which bounds the search for a very fast unit
MOST_ATTACKERS = 2  # on one cell
RICH = 3  # a prize of this worth draws units from afar

# What counts for or against an option, beside the worth that its aims give it.
STEP, BLIND_STEP = 0.02, 0.1  # the second: into an enemy's cell that it has not seen today
STEP_TO_GO = 0.4
DANGER = 1.5
HEALED_POINT = 0.6


class Option(NamedTuple):
    worth: float
    move: Move  # with no route, the unit holds
    end: Cell
    target: Cell | None = None


class Marshal:
    """Remembers where the units that have their orders will stand, to keep the rest clear."""

    def __init__(self, aims: Aims) -> None:
        self.aims, self.survey, self.view = aims, aims.survey, aims.view
        self.forecast = Forecast(self.view)
        self.taken = {unit.cell for unit in self.survey.movers} | set(self.survey.strangers)
        self.front = self.survey.paths.near(self.survey.foes, 1)
        self.attackers: Counter[Cell] = Counter()
        self.threats = {  # for each cell, an enemy close enough to attack it
            cell: foe
            for foe, units in self.survey.foes.items()
            if any(unit.kind.mobile for unit in units)
            for cell in self.survey.paths.near([foe], 2)
        }
        self._distances: dict[bool, dict[Cell, int]] = {}

    def moves(self) -> Iterator[tuple[str, Move]]:
        """Those nearest their goals choose first, and so make way for those behind."""
        for unit in sorted(self.survey.movers, key=lambda unit: self.to_go(unit, unit.cell)):
            self.taken.discard(unit.cell)
            options = list(self.options(unit))
            most = max(option.worth for option in options)
            equals = (option for option in options if option.worth == most)
            best = max(equals, key=lambda option: self.whim(option.end))
            self.taken.add(best.end)
            if best.target:
                self.attackers[best.target] += 1
            if best.move.route:
                yield unit.id, best.move

    def options(self, unit: Unit) -> Iterator[Option]:
        speed = min(morning_speed(self.view, unit), FURTHEST)
        for cell, (route, cost) in self.ways(unit, speed).items():
            worth = self.standing_worth(unit, cell) - cost
            if not route and cell in self.survey.own:
                worth += self.healing_worth(unit.wounded)
            yield Option(worth + self.aims.prizes.get(cell, 0), Move(route), cell)
            if len(route) < speed and cell in self.front:
                yield from self.attacks(unit, cell, route, cost)
        if unit.fought and unit.casualties:
            yield from self.retreats(unit)

    def attacks(self, unit: Unit, cell: Cell, route: Route, cost: float) -> Iterator[Option]:
        for target in self.survey.paths.beside[cell]:
            foes = self.survey.foes.get(target)
            if not foes or self.attackers[target] >= MOST_ATTACKERS:
                continue
            if unit.kind.steps_at(self.view.board.terrain(target)):
                worth = self.aims.attack_worth(target, self.forecast.lead(unit, cell, foes, target))
                if worth is not None:
                    yield Option(worth - cost, Move((*route, target)), cell, target)

    def retreats(self, unit: Unit) -> Iterator[Option]:
        """Home with the wounded. They heal only on the day after, which halves their worth."""
        laden = Move((), Retreat.WITH_WOUNDED)
        speed = min(morning_speed(self.view, unit, laden), FURTHEST)
        healing = self.healing_worth(unit.wounded + unit.casualties) / 2
        for cell, (route, cost) in self.ways(unit, speed).items():
            if route and cell in self.survey.own:
                worth = self.standing_worth(unit, cell) + healing - cost
                yield Option(worth, laden._replace(route=route), cell)

    def ways(self, unit: Unit, speed: int) -> dict[Cell, tuple[Route, float]]:
        """A shortest route to each cell in reach, round all known units, and what it risks."""
        bounds = self.aims.bounds if unit.cell in self.aims.bounds else None
        ways: dict[Cell, tuple[Route, float]] = {unit.cell: ((), 0)}
        edge, steps = [unit.cell], self.survey.paths.steps(unit.kind)
        for _ in range(speed):
            reached = []
            for cell in sorted(edge, key=lambda cell: ways[cell][1]):
                route, cost = ways[cell]
                for step in steps[cell]:
                    if step in ways or step in self.taken or (bounds and step not in bounds):
                        continue
                    ways[step] = (*route, step), cost + self.step_cost(step)
                    reached.append(step)
            edge = reached
        return ways

    def step_cost(self, cell: Cell) -> float:
        survey = self.survey
        blind = survey.is_enemy(self.view.owners.get(cell)) and survey.days_unseen(cell)
        return BLIND_STEP if blind else STEP

    def standing_worth(self, unit: Unit, cell: Cell) -> float:
        """A cell is the worse for being far from its goals, or near a stronger enemy."""
        worth = -STEP_TO_GO * self.to_go(unit, cell)
        if foe := self.threats.get(cell):
            worth += DANGER * min(self.forecast.lead(unit, cell, self.survey.foes[foe], foe), 0)
        return worth

    def healing_worth(self, wounded: int) -> float:
        return HEALED_POINT * (wounded * self.view.rules.recovery_percent // 100)

    def to_go(self, unit: Unit, cell: Cell) -> int:
        """Steps to the nearest goal, of the best sort that the unit has any way to."""
        afloat = unit.kind is Kind.SHIP
        if afloat not in self._distances:
            found: dict[Cell, int] = {}
            for goals in self.goals(unit.kind):
                further = (cell for cell in goals if cell not in found)
                found = self.survey.paths.distances(further, unit.kind) | found
            self._distances[afloat] = found
        return self._distances[afloat].get(cell, 0)

    def goals(self, kind: Kind) -> list[list[Cell]]:
        """The best sort first."""
        aims, terrain = self.aims, self.view.board.terrain
        quarry = [at for at in aims.quarry if kind.steps_at(terrain(at))]
        prizes = [
            cell
            for cell in aims.prizes
            if kind.stands_on(terrain(cell)) and cell not in self.survey.strangers
        ]
        rich = [cell for cell in prizes if aims.prizes[cell] >= RICH]
        home = [cell for cell in aims.bounds if kind.stands_on(terrain(cell))]
        return [quarry + rich, prizes, home]

    def whim(self, cell: Cell) -> int:
        """Settles a tie, in a way that changes from day to day and favours no corner of the map."""
        return crc32(b"%d %d %d" % (self.view.day, *cell))
