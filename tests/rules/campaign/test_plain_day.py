"""The engine against a second, literal resolver. Set DAYS to compare more days than the usual."""

import os

import pytest

from battles.formats.cases import read_case
from battles.formats.results import result_of
from tests.rules.campaign.crowds import crowded_day, toml
from tests.rules.campaign.days import dusk_of
from tests.rules.campaign.plain_day import PlainDay
from tests.rules.campaign.whole_wars import whole_war_day


@pytest.mark.parametrize("deal", [crowded_day, whole_war_day])
def test_crowded_days_end_the_same_in_both(deal):
    for seed in range(int(os.environ.get("DAYS", 300))):
        day = deal(seed)
        case = read_case(toml(day))
        result = result_of(case.state, dusk_of(case))
        expected = PlainDay(day).play()

        assert {key: result[key] for key in expected} == expected, f"{deal.__name__}({seed})"
