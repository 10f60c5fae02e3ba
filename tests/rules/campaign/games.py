"""Whole games on generated maps, between the computer and simpler players. The seed decides all.

A player takes its faction, the state, the rules and a source of chance, and gives the state after
its looks and its own orders.
"""

from contextlib import suppress
from dataclasses import replace
from random import Random

from battles.rules.campaign import checks
from battles.rules.campaign.computer.aims import Style
from battles.rules.campaign.computer.turn import take_turn
from battles.rules.campaign.day import resolve
from battles.rules.campaign.errors import Illegal
from battles.rules.campaign.house import LIVELY, STARTING_COINS, SUGGESTED_UNIT
from battles.rules.campaign.knowledge import view_of
from battles.rules.campaign.orders import Improve, Move, Orders, Raise, Retreat
from battles.rules.campaign.routes import morning_speed
from battles.rules.campaign.state import State
from battles.rules.campaign.units import Kind, Stat, Stats, Unit
from battles.rules.mapmaking.chart import Landscape, make_chart


def opening(random, factions=("a", "b"), side=14, armies=3):
    """Each faction has 10 coins, armies on random cells, a fort, and a ship if it has a coast."""
    chart = make_chart(side, side, factions, random.choice(list(Landscape)), random.random)
    state = State(
        day=1,
        board=chart.board,
        factions=factions,
        owners=chart.owners,
        starting_owners=chart.owners,
        units={},
        treasury=dict.fromkeys(factions, STARTING_COINS),
    )
    units = []
    for faction in factions:
        home = [cell for cell in state.board if state.is_home_ground(faction, cell)]
        land = [cell for cell in home if cell in state.owners]
        sea = [cell for cell in home if cell not in {*land, *(unit.cell for unit in units)}]
        posts = [(Kind.ARMY, cell) for cell in random.sample(land, armies)]
        posts += [(Kind.SHIP, random.choice(sea))] if sea else []
        for kind, cell in [*posts, (Kind.FORT, chart.capitals[faction])]:
            stats = SUGGESTED_UNIT if kind.mobile else Stats(1, 8, 0, 0)
            units.append(Unit(f"u{len(units)}", "", faction, kind, cell, stats))
    return replace(state, units={unit.id: unit for unit in units})


def idle(faction, state, rules, random):
    return state, Orders()


def raider(faction, state, rules, random):
    return take_turn(faction, Style.RAIDER, state, Orders(), rules)


def guard(faction, state, rules, random):
    return take_turn(faction, Style.GUARD, state, Orders(), rules)


def at_random(faction, state, rules, random):
    """Every mobile unit walks a full day's march at random, and it tries two random purchases."""
    view = view_of(faction, state, Orders(), rules)
    moves = {unit.id: walk(view, unit, random) for unit in view.units.values()}
    orders = Orders(moves={unit: move for unit, move in moves.items() if move.route})
    own = sorted(cell for cell, owner in view.owners.items() if owner == faction)
    for number in range(2 if own and view.units else 0):
        if random.random() < 0.5:
            key, cell = f"{faction}{view.day}.{number}", random.choice(own)
            order = Raise(faction=faction, unit=key, name="", kind=Kind.ARMY, cell=cell)
        else:
            unit, stat = random.choice(list(view.units)), random.choice(list(Stat))
            order = Improve(faction=faction, unit=unit, stat=stat)
        with suppress(Illegal):
            orders = with_purchase(view, orders, order)
    return state, orders


def walk(view, unit, random):
    cells = [unit.cell]
    for _ in range(morning_speed(view, unit)):
        beside = view.board.neighbours(cells[-1])
        if open_cells := [at for at in beside if unit.kind.stands_on(view.board.terrain(at))]:
            cells.append(random.choice(open_cells))
    retreat = random.choice([None, None, *Retreat]) if unit.fought else None
    return Move(tuple(cells[1:]), retreat)


def with_purchase(view, orders, purchase):
    checks.check_purchase(replace(view, orders=orders), purchase)
    if isinstance(purchase, Raise):
        return replace(orders, raisings=(*orders.raisings, purchase))
    return replace(orders, improvements=(*orders.improvements, purchase))


def refusals(view, orders):
    """What the checks say to these orders, given one by one as a player would give them."""
    found, given = [], Orders(moves=orders.moves)
    for unit, move in orders.moves.items():
        try:
            checks.check_move(view, view.unit(unit), move)
        except Illegal as refusal:
            found.append(refusal)
    for purchase in orders.purchases:
        try:
            given = with_purchase(view, given, purchase)
        except Illegal as refusal:
            found.append(refusal)
    return found


def play(state, players, random, rules=LIVELY, days=10):
    """Yield each day's dawn, once all have looked; each faction's orders; and the dusk."""
    for _ in range(days):
        given = {}
        for faction, player in players.items():
            state, given[faction] = player(faction, state, rules, random)
        orders = Orders(
            moves={unit: move for each in given.values() for unit, move in each.moves.items()},
            improvements=sum((each.improvements for each in given.values()), ()),
            raisings=sum((each.raisings for each in given.values()), ()),
        )
        dusk = resolve(state, orders, rules)
        yield state, given, dusk
        state = dusk.state


def duel(seed, rival, player=raider):
    """The last state of a game of "a" against "b", and the refusals that "a" would have met."""
    random, refused = Random(seed), []
    start = opening(random, factions=("a", "b") if seed % 2 else ("b", "a"))
    for dawn, given, dusk in play(start, {"a": player, "b": rival}, random):
        refused += refusals(view_of("a", dawn, Orders(), LIVELY), given["a"])
        last = dusk.state
    return last, refused
