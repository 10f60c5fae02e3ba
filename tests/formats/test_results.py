from dataclasses import replace

from battles.formats.results import result_of
from tests.rules.campaign.days import case, dusk_of


def test_units_that_share_a_name_are_all_in_the_result():
    day = case("...", a="r army A1 1/1/1/1", b="b army B1 1/1/1/1", c="g army C1 1/1/1/1")
    units = {key: replace(unit, name="Guard") for key, unit in day.state.units.items()}
    day = replace(day, state=replace(day.state, units=units))
    result = result_of(day.state, dusk_of(day))

    assert {name: unit["cell"] for name, unit in result["units"].items()} == {
        "Guard": "A1",
        "Guard #2": "B1",
        "Guard #3": "C1",
    }
