from dataclasses import replace

import pytest

from battles.narration.campaign.plans import purchase_warnings
from battles.rules.campaign.board import Cell
from battles.rules.campaign.errors import Illegal, Problem
from battles.rules.campaign.events import OffersEnded, TreatyChanged
from battles.rules.campaign.knowledge import told_to
from battles.rules.campaign.orders import Move, Orders, Raise
from battles.rules.campaign.routes import partners_in_the_way, plan_route, reach
from battles.rules.campaign.state import Treaty
from battles.rules.campaign.treaties import check_stance, in_force, set_stance, set_treaty
from battles.rules.campaign.units import Kind
from tests.rules.campaign.days import case, cells, dusk_of, names, next_view, view

WAR, PEACE, ALLIANCE = Treaty
COINS = "treasury = { r = 9, b = 9, g = 9 }\n"


def after(day, change, *arguments):
    state, orders = change(day.state, day.orders, *arguments)
    return replace(day, state=state, orders=orders)


def tomorrow(day):
    dusk = dusk_of(day)
    return replace(day, state=dusk.state, orders=dusk.standing)


def test_treaties_rise_from_war_to_alliance_and_not_by_the_alphabet():
    assert sorted([PEACE, ALLIANCE, WAR]) == [WAR, PEACE, ALLIANCE]
    assert WAR <= PEACE <= ALLIANCE >= PEACE >= WAR


def test_an_offer_is_seen_at_once_and_stands_until_it_is_accepted_or_withdrawn():
    day = after(case("."), set_stance, "r", "b", PEACE)
    assert (view(day, "b").offers, view(day, "g").offers) == ({"r": PEACE}, {})

    day = tomorrow(tomorrow(day))
    accepted = tomorrow(after(day, set_stance, "b", "r", PEACE))

    assert (in_force(accepted.state), accepted.orders.stances) == ([("r", "b", PEACE)], {})
    assert after(day, set_stance, "r", "b", WAR).orders.stances == {}


def test_an_offer_cannot_be_accepted_after_a_battle():
    day = case("..", more=COINS, red="r army A1 1/9/1/1 B1", blue="b army B1 1/9/1/1")
    day = after(day, set_stance, "r", "b", PEACE)
    assert OffersEnded("b", "r") in dusk_of(day).events

    late = tomorrow(after(tomorrow(day), set_stance, "b", "r", PEACE))
    assert in_force(late.state) == []


def test_a_break_is_secret_until_dusk_and_then_told_to_the_two_alone():
    day = case(".", more='treaties = [["r", "b", "alliance"]]')
    plotting = after(day, set_stance, "r", "b", WAR)

    assert view(plotting, "b") == view(day, "b")
    assert [told_to(faction, dusk_of(plotting).events) for faction in "rbg"] == [
        [TreatyChanged("r", "b", ALLIANCE, WAR, wanted=True)],
        [TreatyChanged("b", "r", ALLIANCE, WAR, wanted=False)],
        [],
    ]


def test_the_game_masters_treaty_holds_at_once_and_sets_both_stances():
    day = case(".", more='stances = [["r", "b", "alliance"], ["r", "g", "peace"]]')
    day = after(day, set_treaty, "b", "r", PEACE)

    assert view(day, "r").treaty("r", "b") is view(day, "b").treaty("r", "b") is PEACE
    assert view(day, "g").treaties == {}
    assert day.orders.stances == {"r": {"g": PEACE}}


def test_with_stances_switched_off_none_is_taken_and_old_ones_do_nothing():
    day = case(".", more='stances = [["r", "b", "peace"], ["b", "r", "peace"]]')
    day = replace(day, rules=replace(day.rules, stances=False))

    with pytest.raises(Illegal, match=Problem.NO_STANCES.name):
        check_stance(view(day), "b")
    assert (view(day).offers, next_view(day).treaties) == ({}, {})


def test_sight_is_not_passed_on_to_an_allys_ally():
    day = case(
        "...",
        more=COINS + 'treaties = [["r", "b", "alliance"], ["b", "g", "alliance"]]',
        red="r army A1 1/1/1/1",
        blue="b army B1 1/1/1/1",
        green="g army C1 1/1/1/1",
    )
    seen = [names(day.state, next_view(day, faction).sightings) for faction in "rbg"]
    assert seen == ["A1 B1", "A1 B1 C1", "B1 C1"]


def test_a_broken_alliance_shares_nothing_at_dusk():
    more = 'treaties = [["r", "b", "alliance"]]\nstances = [["r", "b", "peace"]]'
    assert next_view(case(".", more=more, red="r army A1 2/2/2/2"), "b").sightings == {}


def test_a_route_goes_round_a_partner_or_warns_of_it():
    day = case(
        ".../...",
        more=COINS + 'treaties = [["r", "b", "alliance"]]',
        red="r army A1 1/1/1/1",
        wall="b fort B1 0/1/0/0",
    )
    known = next_view(day)
    red, (wall, goal) = known.units["red"], cells(known, "B1 C1")

    assert names(known, plan_route(known, red, [goal])) == "B2 C1"
    assert partners_in_the_way(known, red, Move((wall, goal))) == [("b", wall)]
    assert known.enemies_at(wall) == []


def test_an_ally_leaves_no_trail_of_units_that_have_marched_on():
    more = COINS + 'treaties = [["r", "b", "alliance"]]'
    known = view(tomorrow(tomorrow(case("TTT", more=more, blue="b army A1 1/1/1/1 B1 C1"))))

    assert [len(seen.units) for seen in known.sightings.values()] == [1, 1]
    assert names(known, filter(known.partners_at, known.board)) == "C1"


def test_raising_under_a_partner_gets_a_warning():
    more = COINS + 'treaties = [["r", "b", "alliance"]]'
    known = next_view(case(".", "r", more=more, guest="b army A1 1/1/1/1"))
    raising = Raise(faction="r", unit="new", name="New", kind=Kind.FORT, cell=Cell(0, 0))
    known = replace(known, coins=20, orders=Orders(raisings=(raising,)))

    assert "A partner was last seen at A1" in purchase_warnings(known)[raising]


def test_neither_armies_nor_ships_step_at_mountains():
    known = view(case("~^./...", red="r army A2 1/1/1/1", galley="r ship A1 1/1/1/1"))
    red, galley = known.units.values()

    assert names(known, sorted(reach(known, galley))) == "A2 B2"
    assert names(known, plan_route(known, red, cells(known, "C1"))) == "B2 C1"
    for unit in red, galley:
        with pytest.raises(Illegal, match=Problem.WRONG_TERRAIN.name):
            plan_route(known, unit, cells(known, "B1"))
