"""Stages 7 and 8: upkeep and purchases (§6)."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from battles.rules.campaign.events import (
    Disbanded,
    Failure,
    Improved,
    IncomePaid,
    NotImproved,
    NotRaised,
    PlacePaid,
    Raised,
    Starved,
    UpkeepPaid,
)
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.orders import Improve, Raise
from battles.rules.campaign.state import World, has_room
from battles.rules.campaign.today import Today
from battles.rules.campaign.units import Stats, Unit


class Rations(NamedTuple):
    """Who eats tonight."""

    allowance: int  # how many units the faction's cells would keep free
    free: Sequence[Unit]
    fed: Sequence[Unit]
    hungry: Sequence[Unit]
    cost: int


def share_out(
    units: Sequence[Unit], cells: int, coins: int, withheld: bool, rules: HouseRules
) -> Rations:
    """The oldest units are free; each further one, oldest first, is paid for while coins last."""
    allowance = rules.free_units(cells)
    free, further = units[:allowance], units[allowance:]
    purse = 0 if withheld else coins
    affordable = purse // rules.upkeep if rules.upkeep else len(further)
    fed, hungry = further[:affordable], further[affordable:]
    return Rations(allowance, free, fed, hungry, cost=len(fed) * rules.upkeep)


def after_hunger(unit: Unit, rules: HouseRules) -> Stats | None:
    """Every stored stat falls, down to its least value. None: all were there already."""
    if rules.hunger and unit.stats == unit.kind.least:
        return None
    return Stats(*(stat - rules.hunger for stat in unit.stats)).at_least(unit.kind.least)


def income_of(world: World, faction: str, rules: HouseRules) -> int:
    """From its cells and its places."""
    places = sum(place.income for place in world.places_of(faction).values())
    return rules.income_from(world.cells_owned(faction)) + places


def disbanding(today: Today) -> None:
    """A disbanded unit leaves before upkeep, so that it is not fed (§11)."""
    for unit in [unit for unit in today.units.values() if unit.id in today.orders.disbanding]:
        today.destroy(unit)
        today.tell(Disbanded(unit.badge, unit.cell))
        today.disbanded.add(unit.id)


def upkeep(today: Today) -> None:
    """Each faction feeds its units, and those that it does not feed starve. Wild ones need none."""
    cells = Counter(today.owners.values())
    for faction in today.dawn.factions:
        if faction in today.dawn.wild:
            continue
        units = [unit for unit in today.units.values() if unit.faction == faction]
        withheld = faction in today.orders.withholding
        rations = share_out(units, cells[faction], today.treasury[faction], withheld, today.rules)
        if rations.cost:
            today.treasury[faction] -= rations.cost
            today.tell(
                UpkeepPaid(
                    faction, cells[faction], len(rations.free), len(rations.fed), rations.cost
                )
            )
        for unit in rations.hungry:
            stats = after_hunger(unit, today.rules)
            today.tell(Starved(unit.badge, withheld, unit.stats, stats))
            if stats is None:
                today.destroy(unit)
            else:
                today.change(unit, stats=stats)


def purchases(today: Today) -> None:
    """Income, then improvements, then new units. One that cannot be made costs nothing."""
    cells = Counter(today.owners.values())
    for faction in today.dawn.factions:
        if income := today.rules.income_from(cells[faction]):
            today.treasury[faction] += income
            today.tell(IncomePaid(faction, cells[faction], income))
    for cell, place in sorted(today.dawn.places.items()):
        if place.income and (owner := today.owners.get(cell)):
            today.treasury[owner] += place.income
            today.tell(PlacePaid(owner, cell, place.name, place.income))
    for improvement in today.orders.improvements:
        improve(today, improvement)
    for raising in today.orders.raisings:
        raise_unit(today, raising)


def improve(today: Today, order: Improve) -> None:
    badge, price = today.dawn.units[order.unit].badge, order.price(today.rules)
    unit = today.units.get(order.unit)
    if not unit:
        gone = Failure.DISBANDED if order.unit in today.disbanded else Failure.UNIT_DEAD
        today.tell(NotImproved(badge, order.stat, order.means, gone))
    elif order.approved is False:
        today.tell(NotImproved(badge, order.stat, order.means, Failure.DECLINED))
    elif price > today.treasury[order.faction]:
        today.tell(NotImproved(badge, order.stat, order.means, Failure.COINS_GONE))
    elif not order.undecided:
        today.treasury[order.faction] -= price
        today.change(unit, stats=unit.stats.plus(Stats(**{order.stat.value: order.points})))
        today.tell(Improved(badge, order.stat, order.points, order.means, price))


def raise_unit(today: Today, order: Raise) -> None:
    unit, price = order.recruit(), order.price(today.rules)
    if not today.state.is_home_ground(unit.faction, unit.cell):
        today.tell(NotRaised(unit.badge, unit.cell, Failure.CELL_LOST))
    elif not has_room(today.units_at(unit.cell), unit.faction, unit.kind):
        today.tell(NotRaised(unit.badge, unit.cell, Failure.CELL_OCCUPIED))
    elif price > today.treasury[unit.faction]:
        today.tell(NotRaised(unit.badge, unit.cell, Failure.COINS_GONE))
    else:
        today.treasury[unit.faction] -= price
        today.add(unit)
        today.tell(Raised(unit.badge, unit.cell, price))
