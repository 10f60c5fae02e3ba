"""What holds of every day, tried on crowded random ones, each played on for two more days."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace
from itertools import combinations, permutations
from random import Random

import pytest

from battles.rules.campaign import events
from battles.rules.campaign.battle import Battle
from battles.rules.campaign.checks import check_move, check_placement, check_purchase
from battles.rules.campaign.day import resolve
from battles.rules.campaign.errors import RuleError
from battles.rules.campaign.factions import add_faction
from battles.rules.campaign.gifts import check_gift
from battles.rules.campaign.knowledge import told_to, view_of
from battles.rules.campaign.orders import Improve, Move, Penalty, Raise
from battles.rules.campaign.routes import morning_speed, plan_route
from battles.rules.campaign.state import Sighting, Treaty
from battles.rules.campaign.treaties import set_stance, set_treaty
from battles.rules.campaign.units import Kind, Stat, Stats, Unit
from tests.rules.campaign.crowds import crowded_case
from tests.rules.campaign.whole_wars import whole_war_case


@pytest.fixture(scope="module")
def days():
    played = []
    for seed in range(150):
        case = whole_war_case(seed) if seed % 3 else crowded_case(seed)
        dawn, orders = case.state, case.orders
        for _ in range(3):
            dusk = resolve(dawn, orders, case.rules)
            played.append((dawn, orders, case.rules, dusk))
            dawn, orders = dusk.state, dusk.standing
    return played


def test_the_days_hold_every_kind_of_event_and_every_reason(days):
    told = [event for *_, dusk in days for event in dusk.events]

    assert {type(event) for event in told} == set(events.Event.__args__)
    assert {event.stop for event in told if hasattr(event, "stop")} == set(events.Stop)
    assert {event.failure for event in told if hasattr(event, "failure")} == set(events.Failure)


def test_no_cell_holds_two_mobile_units_two_forts_or_two_factions(days):
    for *_, dusk in days:
        units = dusk.state.units.values()
        assert len({(unit.cell, unit.kind is Kind.FORT) for unit in units}) == len(units)
        assert len({(unit.cell, unit.faction) for unit in units}) == len({u.cell for u in units})


def test_no_unit_stands_on_the_wrong_terrain_or_has_a_stat_below_its_least(days):
    for *_, dusk in days:
        for unit in dusk.state.units.values():
            fit = ["water"] if unit.kind == "ship" else ["land", "forest"]
            assert dusk.state.board.terrain(unit.cell) in fit
            assert unit.stats == unit.stats.at_least(unit.kind.least)


def test_no_unit_leaves_its_route_or_outruns_its_speed(days):
    for dawn, orders, rules, dusk in days:
        speeds = {e.unit.id: e.speed for e in dusk.events if isinstance(e, events.Moved)}
        for unit in dawn.units.values():
            move = orders.moves.get(unit.id, Move(()))
            speed = speeds.get(unit.id, 0)
            if not orders.stances:  # else stage 0 may change what its ground counts as
                view = view_of(unit.faction, dawn, orders, rules)
                assert not move.route or speed == morning_speed(view, unit, move)
            assert dusk.state.units.get(unit.id, unit).cell in (unit.cell, *move.route[:speed])


def test_coins_add_up(days):
    for dawn, _, _, dusk in days:
        coins = Counter(dawn.treasury)
        for event in dusk.events:
            if hasattr(event, "coins"):
                sign = 1 if isinstance(event, events.IncomePaid | events.PlacePaid) else -1
                coins[event.faction] += sign * event.coins
        assert dict(coins) == dusk.state.treasury
        assert min(coins.values()) >= 0


def test_the_events_explain_every_change_to_a_unit_or_a_border(days):
    for dawn, _, _, dusk in days:
        cells = {unit.id: unit.cell for unit in dawn.units.values()}
        stats = {unit.id: unit.stats for unit in dawn.units.values()}
        owners = dict(dawn.owners)
        for event in dusk.events:
            replay(event, cells, stats, owners)

        assert owners == dusk.state.owners
        assert {unit: (cells[unit], stats[unit]) for unit in stats if stats[unit]} == {
            unit.id: (unit.cell, unit.stats) for unit in dusk.state.units.values()
        }


def replay(event, cells, stats, owners):
    match event:
        case Battle():
            for fighter in event.attack.fighters + event.defence.fighters:
                stats[fighter.unit.id] = fighter.stored if fighter.alive else None
        case events.Moved(unit=unit, end=cell) | events.Advanced(unit=unit, cell=cell):
            cells[unit.id] = cell
        case events.Recovered(unit=unit):
            stats[unit.id] = stats[unit.id].plus(Stats(defence=event.defence))
        case events.Captured():
            owners[event.cell] = event.faction
        case events.Starved(unit=unit):
            stats[unit.id] = event.after
        case events.Disbanded(unit=unit):
            stats[unit.id] = None
        case events.Improved(unit=unit):
            stats[unit.id] = stats[unit.id].plus(Stats(**{event.stat: event.points}))
        case events.Raised(unit=unit):
            cells[unit.id], stats[unit.id] = event.cell, unit.kind.newly_raised


def test_the_same_input_gives_the_same_day_and_is_left_unchanged(days):
    for dawn, orders, rules, dusk in days[::4]:
        before = deepcopy((dawn, orders))
        reordered = replace(orders, moves=dict(reversed(orders.moves.items())))

        assert resolve(dawn, reordered, rules) == dusk
        assert (dawn, orders) == before


def test_no_report_names_an_enemys_unit(days):
    for dawn, _, _, dusk in days:
        told = repr(told_to("r", dusk.events))
        enemies = [unit for unit in dawn.units.values() if unit.faction != "r"]
        assert not any(repr(unit.id) in told for unit in enemies)
        assert not any(boon.name in told for unit in enemies for boon in unit.boons)


def test_nothing_that_reaches_a_faction_names_one_that_it_does_not_know_of(days):
    strangers_kept = 0
    for dawn, orders, rules, dusk in days:
        for faction in dawn.factions:
            before = view_of(faction, dawn, orders, rules)
            after = view_of(faction, dusk.state, dusk.standing, rules)
            told = repr((after, told_to(faction, dusk.events)))
            strangers = set(dawn.factions) - set(after.factions)
            strangers_kept += len(strangers)

            assert not any(repr(stranger) in told for stranger in strangers)
            assert strangers <= dawn.hidden - set(before.factions)
    assert strangers_kept


def test_partners_never_fight_and_both_hear_of_each_change_of_treaty(days):
    for dawn, _, _, dusk in days:
        treaty = {(a, b): dawn.treaty(a, b) for a, b in permutations(dawn.factions, 2)}
        for event in dusk.events:
            match event:
                case events.TreatyChanged(faction=a, other=b):
                    assert treaty[a, b] is event.before is not event.after
                    treaty[a, b] = event.after
                case Battle():
                    assert treaty[event.attack.faction, event.defence.faction] is Treaty.WAR
                case events.CellLost():
                    assert treaty[event.faction, event.to] is Treaty.WAR

        assert all(dusk.state.treaty(a, b) is treaty[b, a] for a, b in treaty)


def test_hidden_things_change_neither_a_view_nor_the_checking_of_orders(days):
    for seed, (dawn, orders, rules, _) in enumerate(days):
        ours = view_of("r", dawn, orders, rules)
        other = view_of("r", *with_other_secrets(dawn, orders, rules, Random(seed)), rules)

        assert repr(ours) == repr(other)  # down to the order of things
        assert verdicts(ours, Random(seed)) == verdicts(other, Random(seed))


def with_other_secrets(state, orders, rules, random):
    """All that `r` cannot know is dealt afresh: enemies, their affairs, and far borders."""
    others = state.factions[1:]
    if not others:
        return state, orders
    own = {unit.id: unit for unit in state.units.values() if unit.faction == "r"}
    free = [cell for cell in state.board if all(unit.cell != cell for unit in own.values())]
    enemies = {
        f"e{n}": Unit(f"e{n}", "spy", random.choice(others), Kind.ARMY, cell, Stats(1, n, 1, 1))
        for n, cell in enumerate(random.sample(free, len(free) // 2))
    }
    hidden = [cell for cell in free if state.owners.get(cell) != "r" and not rules.public_borders]
    state, orders = with_other_dealings(state, orders, random)
    state = replace(
        state,
        units=enemies | own,
        owners=state.owners | {cell: random.choice(others) for cell in hidden},
        treasury=state.treasury | dict.fromkeys(others, 77),
        sightings=state.sightings | {others[0]: dict.fromkeys(free, Sighting(1, "r", ()))},
    )
    return state, replace(
        orders,
        moves={enemy: Move(tuple(free)) for enemy in enemies}
        | {unit: move for unit, move in orders.moves.items() if unit in own},
        improvements=tuple(each for each in orders.improvements if each.faction == "r"),
        raisings=tuple(each for each in orders.raisings if each.faction == "r"),
        withholding=orders.withholding ^ set(others),
        penalties=dict.fromkeys(enemies, Penalty(3)),
        disbanding=orders.disbanding.intersection(own).union(enemies),
    )


def with_other_dealings(state, orders, random):
    """Others' treaties and stances, plots against `r`, and one more hidden faction."""
    state = add_faction(state, "x", coins=5, wild=True, hidden=True)
    state = replace(state, wild=state.wild ^ set(state.factions[1:]))
    for a, b in combinations(state.factions[1:], 2):
        state, orders = set_treaty(state, orders, a, b, random.choice(list(Treaty)))
        state, orders = set_stance(state, orders, b, a, random.choice(list(Treaty)))
    for partner, treaty in state.treaties.get("r", {}).items():
        if orders.stances.get(partner, {}).get("r", treaty) <= treaty:
            no_offer = random.choice([stance for stance in Treaty if stance <= treaty])
            state, orders = set_stance(state, orders, partner, "r", no_offer)
    return state, orders


def verdicts(view, random):
    def verdict(check, *arguments):
        try:
            return check(view, *arguments)
        except RuleError as error:
            return error.args

    found = [verdict(check_gift, other, 1) for other in "rbgyxz"]
    for unit in view.units.values():
        cell = random.choice(list(view.board))
        raising = Raise(faction="r", unit="new", name="new", kind=unit.kind, cell=cell)
        found += [
            verdict(plan_route, unit, [cell]),
            verdict(check_move, unit, Move((cell,))),
            verdict(check_placement, replace(unit, cell=cell)),
            verdict(check_purchase, raising),
            verdict(check_purchase, Improve(faction="r", unit=unit.id, stat=Stat.SPEED)),
        ]
    return found
