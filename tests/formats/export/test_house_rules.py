import msgspec
import pytest

from battles.formats.export.house_rules import rules_by_name, rules_by_position, rules_from_json
from battles.rules.campaign.house import STANDARD_MODIFIERS, HouseRules
from battles.rules.campaign.units import Stats
from tests.campaigns import fresh, live, resolve

MUDDY = HouseRules(modifiers=STANDARD_MODIFIERS._replace(land=Stats(0, 0, -2, 0)), upkeep=3)


@pytest.mark.parametrize("written", [rules_by_name, rules_by_position])
def test_both_forms_are_read(written):
    assert rules_from_json(written(MUDDY)) == MUDDY


def test_a_row_that_was_not_stored_is_the_standard_one():
    assert rules_from_json({"modifiers": {"land": [0, 0, -2, 0]}, "upkeep": 3}) == MUDDY


def test_a_row_that_the_table_does_not_have_is_refused():
    with pytest.raises(msgspec.ValidationError):
        rules_from_json({"modifiers": {"swamp": [0, 0, -2, 0]}})


def test_a_campaign_and_its_days_keep_the_rows_by_name(db):
    resolve(campaign := live())
    for stored in fresh(campaign).house_rules, campaign.days.get().record["rules"]:
        assert stored["modifiers"]["forest"] == [0, 1, -1, 1]
