"""What a faction's own orders will come to, should no other faction interfere."""

from battles.rules.campaign.board import Cell
from battles.rules.campaign.economy import Rations, income_of, share_out
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.orders import Improve, Purchase, Raise
from battles.rules.campaign.routes import morning_speed
from battles.rules.campaign.state import Treaty
from battles.rules.campaign.units import Unit


def rations_of(view: View) -> Rations:
    """Tonight's upkeep, should no cell change hands and no unit fall."""
    units = _staying(view)
    if view.faction in view.wild:
        return Rations(allowance=len(units), free=units, fed=[], hungry=[], cost=0)
    withheld = view.faction in view.orders.withholding
    cells = view.cells_owned(view.faction)
    return share_out(units, cells, view.coins, withheld, view.rules)


def crowded_out(view: View) -> dict[Raise, Unit]:
    """Raisings whose cell one of the faction's own units will end the day in, and that unit."""
    raisings = [each for each in view.orders.raisings if each.kind.mobile]
    if not raisings:
        return {}
    ends = {_end_of_day(view, unit): unit for unit in _staying(view) if unit.kind.mobile}
    return {each: ends[each.cell] for each in raisings if each.cell in ends}


def wasted(view: View) -> list[Improve]:
    """Improvements of units that are to be disbanded before them."""
    return [each for each in view.orders.improvements if each.unit in view.orders.disbanding]


def unaffordable(view: View) -> list[Purchase]:
    """Upkeep is paid first, and then each purchase in turn while the coins last (§6)."""
    coins = view.coins - rations_of(view).cost + income_of(view, view.faction, view.rules)
    spoilt, found = [*crowded_out(view), *wasted(view)], []
    for purchase in view.orders.purchases:
        if purchase.price(view.rules) > coins:
            found.append(purchase)
        elif purchase not in spoilt:
            coins -= purchase.price(view.rules)
    return found


def partners_today(view: View) -> dict[str, Treaty]:
    """Its treaties as the units set out, unless another faction breaks one or changes its offer."""
    treaties = dict(view.treaties.get(view.faction, {}))
    for other, stance in view.orders.stances.get(view.faction, {}).items():
        if stance > view.treaty(view.faction, other):
            if other in view.offers:
                treaties[other] = min(stance, view.offers[other])
        elif view.rules.treachery:
            treaties[other] = stance
    return {other: treaty for other, treaty in treaties.items() if treaty is not Treaty.WAR}


def _staying(view: View) -> list[Unit]:
    return [unit for unit in view.units.values() if unit.id not in view.orders.disbanding]


def _end_of_day(view: View, unit: Unit) -> Cell:
    move = view.orders.moves.get(unit.id)
    steps = move.route[: morning_speed(view, unit, move)] if move else ()
    return [unit.cell, *(at for at in steps if unit.kind.stands_on(view.board.terrain(at)))][-1]
