import pytest

from battles.rules.campaign.errors import Illegal, Problem
from battles.rules.campaign.routes import in_the_way, plan_route, reach
from tests.rules.campaign.days import case, cells, names, view


def planned(day, waypoints):
    known = view(day)
    return names(known, plan_route(known, known.unit("red"), cells(known, waypoints)))


def test_reach_goes_by_morning_speed_and_round_water():
    known = view(case(".~.. / ....", red="r army A1 1/1/1/1"))
    assert reach(known, known.unit("red")) == set(cells(known, "A2 B2 C1 C2"))


def test_a_ship_reaches_the_coast_and_no_further():
    known = view(case("~~..", red="r ship A1 1/1/9/1", wall="r fort D1 0/1/9/0"))

    assert reach(known, known.unit("red")) == set(cells(known, "B1 C1"))
    assert reach(known, known.unit("wall")) == set()


def test_a_plan_is_short_straight_and_passes_each_waypoint():
    day = case(".... / .~.. / ....", red="r army A1 1/1/1/1")

    assert planned(day, "D1") == "B1 C1 D1"
    assert planned(day, "A3 C3") == "A2 A3 B3 C3"
    assert planned(day, "A2 B1 A1") == "A2 B1 A1"


def test_a_plan_steps_round_a_friend_but_not_round_a_hidden_enemy():
    red = "r army A1 1/1/1/1"

    assert planned(case("... / ...", red=red, other="r army B1 1/1/1/1"), "C1") == "B2 C1"
    assert planned(case("... / ...", red=red, other="b army B1 1/1/1/1"), "C1") == "B1 C1"


@pytest.mark.parametrize(
    ("red", "waypoints", "problem"),
    [
        ("r army A1 1/1/1/1", "D1", Problem.NO_WAY_THERE),
        ("r army A1 1/1/1/1", "C1", Problem.WRONG_TERRAIN),
        ("r ship C1 1/1/1/1", "B1 C1", Problem.WRONG_TERRAIN),
        ("r fort A1 0/1/0/0", "B1", Problem.FORT_CANNOT_MOVE),
        ("r army A1 1/1/1/1", "B1 A1 " * 101, Problem.ROUTE_TOO_LONG),
    ],
    ids=lambda value: str(value)[:22],
)
def test_a_plan_that_cannot_be_made(red, waypoints, problem):
    with pytest.raises(Illegal) as caught:
        planned(case("..~.", red=red), waypoints)
    assert caught.value.problem is problem


@pytest.mark.parametrize(
    ("friend", "warned_of"),
    [
        ("B1 1/1/1/1", "B1"),
        ("B1 1/1/1/1 C1 D1", ""),
        ("D1 1/1/1/1 C1", "C1"),
        ("B1 1/1/1/1 A1", "B1"),
    ],
    ids=["holding", "leaving", "arriving", "head-on"],
)
def test_a_friend_in_the_way(friend, warned_of):
    known = view(case("....", red="r army A1 1/1/1/1 B1 C1", friend=f"r army {friend}"))
    found = in_the_way(known, known.unit("red"), known.orders.moves["red"])

    assert names(known, [cell for _, cell in found]) == warned_of
