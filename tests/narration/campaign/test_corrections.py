from dataclasses import replace

import pytest

from battles.formats.cases import read_case
from battles.narration.campaign.corrections import correction_lines
from battles.rules.campaign.board import Terrain
from battles.rules.campaign.corrections import corrections_between
from battles.rules.campaign.orders import Improve, Move, Orders, Raise
from battles.rules.campaign.units import Kind, Stat, Stats
from tests.campaigns import FRONTIER

DAWN = read_case(FRONTIER.encode()).state
at = DAWN.board.read
NONE = Orders()
MARCH = Orders(moves={"red": Move((at("C1"), at("D2")))})


def told(after, given=NONE, kept=NONE):
    found = corrections_between(DAWN, after, given, kept)
    return [(faction, *correction_lines(correction, DAWN.board)) for faction, correction in found]


def edited(**changes):
    return replace(DAWN, units={**DAWN.units, "red": replace(DAWN.units["red"], **changes)})


def flooded(name):
    rows = [list(row) for row in DAWN.board.rows]
    rows[at(name).row][at(name).column] = Terrain.WATER
    return replace(DAWN, board=replace(DAWN.board, rows=tuple(map(tuple, rows))))


@pytest.mark.parametrize(
    ("changes", "line"),
    [
        ({"name": "Guard"}, "red is now called Guard."),
        ({"cell": at("A2")}, "red was moved from B1 to A2."),
        ({"kind": Kind.MACHINE}, "red: kind changed from army to machine."),
        ({"stats": Stats(5, 12, 1, 2)}, "red: defence changed from 20 to 12."),
        ({"wounded": 3}, "red: wounded changed from 0 to 3."),
    ],
)
def test_an_edit_says_what_changed_and_nothing_else(changes, line):
    assert told(edited(**changes), MARCH, MARCH) == [("r", line)]


def test_an_edit_that_changes_nothing_is_no_news():
    assert told(edited(), MARCH, MARCH) == []


def test_an_added_unit():
    new = replace(DAWN.units["keep"], id="new", name="Tower", cell=at("E1"))
    after = replace(DAWN, units={**DAWN.units, "new": new})
    assert told(after) == [("b", "Tower (fort, 0/5/0/0) was added at E1.")]


def test_a_removed_unit_takes_its_orders_along():
    after = replace(DAWN, units={key: unit for key, unit in DAWN.units.items() if key != "red"})
    given = replace(MARCH, improvements=(Improve(faction="r", unit="red", stat=Stat.SPEED),))
    assert told(after, given) == [
        (
            "r",
            "red was removed from B1.",
            "red: the route to D2 was dropped, as the unit was removed.",
            "red: the improvement of speed was dropped, as the unit was removed.",
        )
    ]


@pytest.mark.parametrize(
    ("after", "cause"),
    [
        (edited(cell=at("A3")), "the unit was moved"),
        (edited(kind=Kind.FORT), "a unit of its new kind cannot go that way"),
        (flooded("C1"), "C1 is now water"),
    ],
)
def test_a_dropped_route_says_why(after, cause):
    [(_, *lines)] = told(after, MARCH)
    assert lines[-1] == f"red: the route to D2 was dropped, as {cause}."


def test_a_dropped_raising_says_why():
    raising = Raise(faction="r", unit="r~1", name="Levy", kind=Kind.ARMY, cell=at("A2"))
    assert told(flooded("A2"), Orders(raisings=(raising,))) == [
        ("r", "Levy will not be raised at A2, as A2 is now water.")
    ]
