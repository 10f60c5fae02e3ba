from dataclasses import replace

import pytest

from battles.rules.campaign.errors import Illegal, Problem
from battles.rules.campaign.scouting import looks_left, scout
from tests.rules.campaign.days import case, cells, dusk_of


def after_looks(day, looks, unit="red"):
    state = day.state
    for cell in cells(state, looks):
        state = scout(state, state.units[unit], cell, day.rules)
    return replace(day, state=state)


def left(state, day, unit="red"):
    return looks_left(state, state.units[unit], day.rules)


def watch(more=""):
    return case(
        "T.....",
        "r r . . . b",
        more=f"treasury = {{ r = 9 }}\n{more}",
        red="r army A1 1/1/1/1",
        wall="r fort B1 0/1/0/1",
    )


def test_the_looks_are_the_effective_recon_and_come_back_next_day():
    day = after_looks(watch(), "D1 E1 F1")

    assert left(watch().state, day) == 3
    assert left(day.state, day) == 0
    with pytest.raises(Illegal) as caught:
        after_looks(day, "C1")
    assert caught.value.problem is Problem.NO_LOOKS_LEFT
    assert left(dusk_of(day).state, day) == 3


def test_a_cell_that_the_faction_scouted_today_costs_no_second_look():
    day = after_looks(after_looks(watch(), "F1 F1"), "F1", unit="wall")
    assert (left(day.state, day), left(day.state, day, "wall")) == (2, 1)


def test_a_house_rule_limits_the_range():
    day = after_looks(watch("rules.scouting_range = 2"), "C1")
    with pytest.raises(Illegal) as caught:
        after_looks(day, "D1")
    assert caught.value.problem is Problem.OUT_OF_RANGE
