from dataclasses import replace

import pytest

from battles.narration.campaign.problems import explain
from battles.rules.campaign.checks import (
    check_move,
    check_placement,
    check_purchase,
    coins_to_spend,
)
from battles.rules.campaign.errors import Illegal
from battles.rules.campaign.orders import Improve, Means, Move, Raise, Retreat
from battles.rules.campaign.units import Kind, Stat
from tests.rules.campaign.days import case, cells, view


def home(more="treasury = { r = 25 }"):
    day = case(
        "..T~~ / ..~~~",
        "r r b . . / r r b . .",
        more=more,
        red="r army A1 998/1/1/1",
        leaving="r army B2 1/1/1/1 B1",
        wall="r fort A1 0/1/0/0",
        boat="r ship D1 1/1/1/1",
        blue="b army C1 1/1/1/1",
    )
    return view(day)


def reason(check, *arguments):
    try:
        check(*arguments)
    except Illegal as error:
        return explain(error)
    return "allowed"


@pytest.mark.parametrize(
    ("unit", "route", "expected"),
    [
        ("red", "B2 C1", "allowed"),
        ("boat", "C2 B1", "allowed"),
        ("boat", "C1 C2", "C1 is forest: no ship can stand there."),
        ("red", "B1 C2", "C2 is water: no army can stand there."),
        ("red", "C1", "C1 is not a neighbour of A1."),
        ("red", "A1", "A1 is not a neighbour of A1."),
        ("red", "", "at least one step"),
        ("red", "B1 A1 " * 100, "allowed"),
        ("red", "B1 A1 " * 100 + "B1", "the limit is 200 steps"),
        ("wall", "B1", "A fort never moves."),
    ],
    ids=lambda value: value[:20],
)
def test_a_route(unit, route, expected):
    known = home()
    assert expected in reason(check_move, known, known.unit(unit), Move(cells(known, route)))


def test_only_a_unit_that_fought_yesterday_may_retreat():
    known = home()
    red, retreat = known.unit("red"), Move(cells(known, "B1"), Retreat.WITH_WOUNDED)

    assert "cannot retreat" in reason(check_move, known, red, retreat)
    assert reason(check_move, known, replace(red, fought=True), retreat) == "allowed"


def test_an_enemys_unit_is_as_unknown_as_one_that_never_was():
    assert reason(home().unit, "blue") == reason(home().unit, "nobody") == "You have no such unit."


@pytest.mark.parametrize(
    ("unit", "cell", "expected"),
    [
        ("red", "A1", "allowed"),
        ("wall", "B2", "allowed"),
        ("red", "B2", "taken by leaving"),
        ("red", "C1", "not yours"),
        ("boat", "C2", "not yours"),
        ("boat", "E1", "not yours"),
        ("boat", "A2", "no ship can stand"),
    ],
)
def test_a_placement(unit, cell, expected):
    known = home()
    placed = replace(known.unit(unit), cell=known.board.read(cell))
    assert expected in reason(check_placement, known, placed)


def test_a_ship_may_be_placed_on_nobodys_water_beside_an_own_cell():
    known = view(case(".~", "r .", boat="r ship B1 1/1/1/1"))
    assert reason(check_placement, known, known.unit("boat")) == "allowed"


def raising(known, kind, cell):
    return Raise(faction="r", unit="new", name="new", kind=kind, cell=known.board.read(cell))


def test_a_unit_that_is_ordered_away_makes_room_for_a_new_one():
    known = home()

    assert reason(check_purchase, known, raising(known, Kind.ARMY, "B2")) == "allowed"
    assert "taken by red" in reason(check_purchase, known, raising(known, Kind.ARMY, "A1"))


def test_what_is_already_asked_for_counts():
    known = home(
        """treasury = { r = 21 }
        raise = [{ name = "first", faction = "r", kind = "army", cell = "A2" }]
        improve = [{ unit = "red", stat = "attack" }]"""
    )
    attack = Improve(faction="r", unit="red", stat=Stat.ATTACK)
    speed = replace(attack, stat=Stat.SPEED, points=5)

    assert coins_to_spend(known) == 9
    assert "taken by first" in reason(check_purchase, known, raising(known, Kind.ARMY, "A2"))
    assert "999, not 1000" in reason(check_purchase, known, attack)
    assert "the price is 10, and you have 9" in reason(check_purchase, known, speed)
    assert reason(check_purchase, known, replace(speed, means=Means.AGITATION)) == "allowed"
