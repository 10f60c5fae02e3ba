"""What the computer buys. It never spends the coins that its units need for food."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice

from battles.rules.campaign.computer.placing import Quarters
from battles.rules.campaign.computer.survey import Survey
from battles.rules.campaign.limits import MAX_STAT, MAX_UNITS
from battles.rules.campaign.orders import Improve, Means, Move, Raise
from battles.rules.campaign.units import Kind, Stat, Stats

DAYS_OF_FOOD = 3  # that it keeps coins for, where its income does not cover its upkeep
MOST_RAISED, MOST_POINTS = 5, 20  # in a day
DAYS_TO_SAVE = 4  # for a new unit; if that would take longer, it improves the old ones
DEFENCE_TO_ATTACK = 3  # the proportion that it builds a unit towards


class Purse:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.view, self.rules = survey, survey.view, survey.view.rules
        places = (place for cell, place in self.view.places.items() if cell in survey.own)
        self.income = self.rules.income_from(len(survey.own)) + sum(each.income for each in places)
        self.coins, self.mouths = self.view.coins, len(survey.units)

    def upkeep(self, units: int) -> int:
        if self.view.faction in self.view.wild:
            return 0
        return max(units - self.rules.free_units(len(self.survey.own)), 0) * self.rules.upkeep

    def spare(self, units: int) -> int:
        """What it can spend and still feed so many. Upkeep is paid before income comes in (§6)."""
        upkeep = self.upkeep(units)
        return self.coins - upkeep - DAYS_OF_FOOD * max(upkeep - self.income, 0)

    @property
    def can_keep_another(self) -> bool:
        view = self.view
        days_left = self.rules.last_day is None or view.day < self.rules.last_day
        room = self.mouths < MAX_UNITS // len(view.factions)
        return days_left and room and self.upkeep(self.mouths + 1) <= self.income


def purchases(
    survey: Survey, moves: Mapping[str, Move]
) -> tuple[tuple[Raise, ...], tuple[Improve, ...]]:
    """New units if it can feed them, since each takes a cell a day; else stronger ones."""
    purse = Purse(survey)
    raisings = tuple(islice(_raisings(purse, moves), MOST_RAISED))
    soon = purse.spare(purse.mouths + 1) + DAYS_TO_SAVE * (
        purse.income - purse.upkeep(purse.mouths)
    )
    if survey.captures and purse.can_keep_another and purse.coins < purse.rules.unit_price <= soon:
        return raisings, ()
    points = Counter(islice(_points(purse), MOST_POINTS))
    faction = survey.view.faction
    return raisings, tuple(
        Improve(faction=faction, unit=unit, stat=stat, points=count)
        for (unit, stat), count in points.items()
    )


def _raisings(purse: Purse, moves: Mapping[str, Move]) -> Iterator[Raise]:
    """Each has a stand-in for its id and name, which whoever stores it may replace."""
    survey, view, price = purse.survey, purse.view, purse.rules.unit_price
    # A unit may be stopped anywhere on its way, so all of the way is kept clear.
    busy = [unit.cell for unit in survey.movers]
    busy += [cell for move in moves.values() for cell in move.route]
    quarters = Quarters(survey, ((cell, Kind.ARMY) for cell in busy))
    while survey.captures and purse.can_keep_another and purse.spare(purse.mouths + 1) >= price:
        kind = Kind.ARMY if (cell := quarters.take(Kind.ARMY)) else Kind.SHIP
        if not (cell := cell or quarters.take(Kind.SHIP)):
            return
        purse.coins -= price
        purse.mouths += 1
        key = f"{view.faction}+{view.day}.{purse.mouths}"
        yield Raise(faction=view.faction, unit=key, name=key, kind=kind, cell=cell)


def _points(purse: Purse) -> Iterator[tuple[str, Stat]]:
    """One point at a time, each for the mobile unit that is then the weakest."""
    stats = {unit.id: unit.stats for unit in purse.survey.movers}
    for deed in deeds(purse.survey):
        stats.pop(deed.unit, None)  # the GM may yet take it up to the limit
    while stats and purse.spare(purse.mouths) >= purse.rules.point_price:
        unit = min(stats, key=lambda unit: sum(stats[unit]))
        sturdy = stats[unit].defence >= DEFENCE_TO_ATTACK * stats[unit].attack
        stat = Stat.ATTACK if sturdy else Stat.DEFENCE
        if stats[unit].of(stat) >= MAX_STAT:
            del stats[unit]
            continue
        stats[unit] = stats[unit].plus(Stats(**{stat.value: 1}))
        purse.coins -= purse.rules.point_price
        yield unit, stat


def deeds(survey: Survey) -> tuple[Improve, ...]:
    """Requests for agitation and diplomacy that players made before the computer took over."""
    return tuple(each for each in survey.view.orders.improvements if each.means is not Means.COINS)
