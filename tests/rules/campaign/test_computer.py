"""What the computer does in small, drawn days, and what holds in every game."""

import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from battles.rules.campaign.battle import Battle
from battles.rules.campaign.computer.aims import Style
from battles.rules.campaign.computer.placing import placements
from battles.rules.campaign.computer.turn import looks_for, orders_for, take_turn
from battles.rules.campaign.events import NotImproved, NotRaised, Starved
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.knowledge import view_of
from battles.rules.campaign.orders import Orders, Retreat
from battles.rules.campaign.places import Place
from battles.rules.campaign.state import Treaty
from battles.rules.campaign.units import Kind
from tests.rules.campaign import games
from tests.rules.campaign.crowds import crowded_case
from tests.rules.campaign.days import case, cells, names, view

PEACE = {"r": {"b": Treaty.PEACE}, "b": {"r": Treaty.PEACE}}
WILD = frozenset("r")


def run(day, player, days=1, rules=None, **changes):
    """Red plays and the rest stand still. Give the last state, and all the events."""
    start = replace(day.state, **changes)
    played = list(games.play(start, {"r": player}, Random(0), rules or day.rules, days))
    return played[-1][2].state, [event for *_, dusk in played for event in dusk.events]


def held(state):
    return names(state, sorted(cell for cell, owner in state.owners.items() if owner == "r"))


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


def test_a_raider_takes_an_enemys_cell_before_nobodys():
    state, _ = run(case(". . . .", ". r . b", a="r army B1 3/10/2/2"), games.raider)
    assert held(state) == "B1 D1"


def test_a_raider_goes_for_a_place():
    day = case(". . . . .", "b b r b b", a="r army C1 3/10/2/2")
    for name in "A1", "E1":
        [town] = cells(day.state, name)
        state, _ = run(day, games.raider, places={town: Place("Town", points=3)})
        assert state.owners[town] == "r"


def test_a_raider_finds_its_way_round_mountains_and_water():
    day = case(". ^ ./. ~ ./. . .", "r . b/r . ./r r .", a="r army A1 3/10/1/2")
    state, _ = run(day, games.raider, days=3)
    assert "C1" in held(state)


@pytest.mark.parametrize(("stats", "attacks"), [("9/30/2/3", True), ("1/2/2/3", False)])
def test_a_raider_attacks_only_when_it_expects_to_win(stats, attacks):
    day = case(". .", "r b", a=f"r army A1 {stats}", foe="b army B1 3/10/2/2")
    assert bool(of_kind(Battle, run(day, games.raider)[1])) == attacks


def test_a_ship_attacks_the_coast():
    day = case("~ ~ .", "r r b", a="r ship A1 9/30/2/3", keep="b fort C1 0/5/0/0")
    assert "keep" not in run(day, games.raider)[0].units


@pytest.mark.parametrize("player", [games.raider, games.guard])
def test_it_keeps_its_treaties(player):
    day = case(". . .", "r r b", a="r army A1 9/30/2/3", guest="b army B1 1/1/1/1")
    state, events = run(day, player, days=3, treaties=PEACE)
    assert not of_kind(Battle, events)
    assert (held(state), state.treaties) == ("A1 B1", PEACE)


@pytest.mark.parametrize(("where", "attacks"), [("C1", True), ("D1", False)])
def test_a_guard_attacks_those_who_enter_and_not_its_neighbours(where, attacks):
    day = case(". . . . .", "r r r b b", a="r army A1 9/30/2/4", foe=f"b army {where} 1/1/1/1")
    state, events = run(day, games.guard, days=3)
    assert bool(of_kind(Battle, events)) == attacks
    assert held(state) == "A1 B1 C1"


def test_a_guard_takes_back_what_it_lost_and_no_more():
    day = case(". . . . .", "r r r b b", a="r army A1 9/30/2/4")
    owners = {**day.state.owners, cells(day.state, "C1")[0]: "b"}
    state, _ = run(day, games.guard, days=4, owners=owners, rules=HouseRules(public_borders=True))
    assert held(state) == "A1 B1 C1"


def test_a_hungry_guard_takes_just_enough_of_nobodys_cells():
    day = case(". . . . . . .", "r r r . . . .", a="r army C1 5/10/3/3")
    state, events = run(day, games.guard, days=5)
    assert (held(state), len(of_kind(Starved, events))) == ("A1 B1 C1 D1 E1", 1)


@pytest.mark.parametrize(("where", "attacks"), [("C1", True), ("E1", False)])
def test_a_monster_with_no_cells_guards_the_water_round_it(where, attacks):
    day = case("~ ~ ~ ~ ~", kraken="r ship A1 9/30/4/3", boat=f"b ship {where} 1/1/1/1")
    state, _ = run(day, games.guard, days=2, wild=WILD | {"b"})
    assert ("boat" not in state.units) == attacks


def test_a_wild_raider_hunts_far_afield():
    day = case(". " * 9, ". . . . . . . b b", wolf="r army A1 9/30/1/2", prey="b army I1 1/1/1/1")
    assert "prey" not in run(day, games.raider, days=6, wild=WILD | {"b"})[0].units


def test_a_mauled_unit_takes_its_wounded_home():
    day = case(". . .", "r r b", a="r army B1 3/1/2/2")
    mauled = replace(day.state.units["a"], fought=True, casualties=12)
    state = replace(day.state, units={"a": mauled})
    move = orders_for(view_of("r", state, Orders(), day.rules), Style.GUARD).moves["a"]
    assert move.retreat is Retreat.WITH_WOUNDED


def test_it_feeds_its_units_before_it_buys():
    units = {"a": "r army A1 3/10/2/2", "c": "r army B1 3/10/2/2"}
    day = case(". . . . .", "r r r r r", more="treasury = { r = 9 }", **units)
    state, events = run(day, games.guard, days=4)
    assert not of_kind(Starved | NotImproved, events)
    assert sum(sum(unit.stats) for unit in state.units.values()) == 2 * 17 + 2


def test_it_raises_a_unit_that_its_cells_can_feed():
    day = case(". . . . .", "r r r r r", more="treasury = { r = 25 }")
    state, events = run(day, games.raider, days=2)
    assert len(state.units) == 1
    assert not of_kind(NotRaised, events)


def test_it_places_units_on_its_home_ground_while_there_is_room():
    day = case("~ . . .", ". r r b")
    kinds = {"a": Kind.ARMY, "b": Kind.ARMY, "c": Kind.ARMY, "keep": Kind.FORT, "ship": Kind.SHIP}
    placed = {unit: names(day.state, [at]) for unit, at in placements(view(day), kinds).items()}
    assert placed == {"a": "C1", "b": "B1", "keep": "C1", "ship": "A1"}


def test_what_it_has_not_seen_does_not_change_its_looks_or_orders():
    plain, other = (
        view(case(". . . .", "r r b b", a="r army A1 3/10/2/2", foe=f"b army {where} 9/9/9/9"))
        for where in ("C1", "D1")
    )
    for choose in looks_for, orders_for:
        assert choose(plain, Style.RAIDER) == choose(other, Style.RAIDER)


def shuffled(seen, random):
    def mixed(mapping):
        return dict(random.sample(list(mapping.items()), len(mapping)))

    parts = "owners", "starting_owners", "sightings", "units"
    return replace(seen, **{part: mixed(getattr(seen, part)) for part in parts})


@pytest.mark.parametrize("style", Style)
def test_in_crowded_days_its_orders_are_legal_and_ignore_the_order_of_mappings(style):
    given = 0
    for seed in range(50):
        day, random = crowded_case(seed), Random(seed)
        rules = replace(day.rules, scouting_range=random.choice([None, 0, 2]))
        state = replace(day.state, wild=WILD if seed % 5 == 0 else frozenset())
        state, orders = take_turn("r", style, state, Orders(), rules)
        seen = view_of("r", state, Orders(), rules)
        assert not games.refusals(seen, orders), seed
        assert orders_for(shuffled(seen, random), style) == orders, seed
        blind = view_of("r", day.state, Orders(), rules)
        assert looks_for(shuffled(blind, random), style) == looks_for(blind, style), seed
        given += len(orders.moves) + len(orders.purchases)
    assert given > 100


def test_a_whole_game_is_the_same_whatever_the_hash_seed():
    code = "from tests.rules.campaign.games import *; print(duel(3, guard))"
    first, second = (
        subprocess.check_output([sys.executable, "-c", code], env={"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second
    assert first.strip().endswith(b"[])"), "no order was refused"
