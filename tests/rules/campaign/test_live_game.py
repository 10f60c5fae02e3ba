"""What the live game does to the war (§11): boons, gifts, handovers and sightings."""

from dataclasses import replace

import pytest

from battles.rules.campaign.boons import give_boon, take_boon
from battles.rules.campaign.errors import Illegal, Problem
from battles.rules.campaign.gifts import check_gift, give
from battles.rules.campaign.handover import hand_over_cells, hand_over_units
from battles.rules.campaign.limits import MAX_BOONS
from battles.rules.campaign.scouting import looks_left, scout
from battles.rules.campaign.sight import plant, show, steal_map
from battles.rules.campaign.state import Sighted, Sighting
from battles.rules.campaign.units import Boon, Kind, Stats
from tests.rules.campaign.days import case, cells, view

ALLIES = 'treaties = [["r", "g", "alliance"]]\n'
EAGLE = Boon("Eagle", Stats(recon=3), until=1)
ARMY, FORT, SHIP = (Sighted("b", kind) for kind in (Kind.ARMY, Kind.FORT, Kind.SHIP))


def refused(problem):
    return pytest.raises(Illegal, match=problem.name)


def test_a_boon_holds_from_the_moment_that_it_is_given():
    day = case(".", wall="r fort A1 0/1/0/0")
    blessed = give_boon(day.state, "wall", EAGLE)

    assert looks_left(blessed, blessed.units["wall"], day.rules) == 3
    assert take_boon(blessed, "wall", "Eagle") == day.state


def test_a_boon_does_something_is_not_over_and_is_not_one_too_many():
    state = case(".", wall="r fort A1 0/1/0/0").state
    with refused(Problem.EMPTY_BOON):
        give_boon(state, "wall", replace(EAGLE, stats=Stats()))
    with refused(Problem.BOON_OVER):
        give_boon(replace(state, day=2), "wall", EAGLE)
    for _ in range(MAX_BOONS):
        state = give_boon(state, "wall", EAGLE)
    with refused(Problem.TOO_MANY_BOONS):
        give_boon(state, "wall", EAGLE)


def test_a_gift_comes_from_the_treasury_less_what_is_asked_for_and_not_from_income():
    more = """treasury.r = 7
        places.Mill = { cell = "A1", income = 5 }
        improve = [{ unit = "red", stat = "speed" }]"""
    day = case(".", "r", more=more, red="r army A1 1/1/1/1")
    known = view(day)

    check_gift(known, "b", 5)
    assert give(day.state, "r", "b", 5).treasury == {"r": 2, "b": 5, "g": 0}
    for problem, giver, to, coins in [
        (Problem.GIFT_TOO_LARGE, known, "b", 6),
        (Problem.EMPTY_GIFT, known, "b", -1),
        (Problem.OWN_FACTION, known, "r", 1),
        (Problem.NO_GIFTS, replace(known, rules=replace(day.rules, gifts=False)), "b", 1),
    ]:
        with refused(problem):
            check_gift(giver, to, coins)


def test_handed_units_keep_their_age_and_boons_and_tell_nothing_of_their_past():
    more = 'improve = [{ unit = "old", stat = "speed" }]'
    day = case(
        "...",
        more=more,
        old="r army A1 1/1/1/1 B1",
        own="b army C1 1/1/1/1",
        wall="r fort A1 0/1/0/0",
    )
    a1, b1 = cells(day.state, "A1 B1")
    state = give_boon(show(day.state, "b", [a1]), "old", EAGLE)
    state = scout(state, replace(state.units["old"], general=1, wounded=2), b1, day.rules)
    orders, ids = replace(day.orders, disbanding=frozenset(["wall"])), iter(["b2", "b3"])

    state, orders = hand_over_units(state, orders, [a1], "b", lambda unit: next(ids))
    known = view(replace(day, state=state, orders=orders), "b")

    assert list(known.units) == ["b2", "own", "b3"]
    assert known.units["b2"] == replace(
        day.state.units["old"], id="b2", faction="b", wounded=2, boons=(EAGLE,)
    )
    assert (orders.moves, orders.improvements, orders.disbanding) == ({}, (), set())
    assert known.enemies_at(a1) == []


def test_only_the_two_factions_learn_that_cells_were_handed_over():
    day = case("..^", "r r .")
    handed = replace(day, state=hand_over_cells(day.state, cells(day.state, "B1 C1"), "b"))

    assert ["".join(view(handed, each).owners.values()) for each in "rbg"] == ["rb", "rb", "rr"]
    with refused(Problem.MOUNTAINS_OWNED):
        hand_over_cells(day.state, cells(day.state, "C1"), "b")


def test_a_planted_sighting_is_like_a_true_one_for_allies_too():
    true = case("..", ". b", more=ALLIES, wall="b fort B1 0/1/0/0", blue="b army B1 1/1/1/1").state
    empty, (b1,) = case("..", more=ALLIES).state, cells(true, "B1")
    planted = plant(empty, "r", b1, "b", [FORT, ARMY]).sightings

    assert planted == show(true, "r", [b1]).sightings
    assert planted == {each: {b1: Sighting(1, "b", (ARMY, FORT))} for each in "rg"}


@pytest.mark.parametrize(
    ("units", "problem"),
    [
        ([SHIP], Problem.WRONG_TERRAIN),
        ([ARMY, ARMY], Problem.CROWDED_SIGHTING),
        ([ARMY, Sighted("g", Kind.FORT)], Problem.CROWDED_SIGHTING),
    ],
)
def test_a_planted_sighting_could_be_true(units, problem):
    state = case(".").state
    with refused(problem):
        plant(state, "r", state.board.read("A1"), None, units)


def test_a_stolen_map_gives_what_is_newer_but_no_false_idea_of_ones_own_cells_or_units():
    day = case("...", ". . g", more=ALLIES)
    a1, b1, c1 = day.state.board
    ours = {a1: Sighting(2, None, ()), b1: Sighting(1, None, ())}
    theirs = {
        a1: Sighting(2, "b", ()),
        b1: Sighting(2, "b", (Sighted("r", Kind.ARMY),)),
        c1: Sighting(1, "r", ()),
    }
    state = steal_map(replace(day.state, day=3, sightings={"r": ours, "b": theirs}), "r", "b")

    assert state.sightings == {
        "r": {a1: ours[a1], b1: Sighting(2, "b", ()), c1: Sighting(1, "g", ())},
        "b": theirs,
    }
