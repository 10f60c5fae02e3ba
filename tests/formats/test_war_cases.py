"""A case file's keys for §9–§13."""

import pytest

from battles.formats.cases import read_case
from battles.rules.campaign.house import HouseRules
from tests.formats.test_cases import refusal

RED = 'units.red = {{ faction = "r", kind = "army", cell = "A1", stats = [1, 1, 1, 1], {} }}'
MAP = 'factions = ["r", "b"]\nterrain = ". ^ ~"\n'


def test_who_plays_and_the_house_rules_are_carried_for_a_live_campaign():
    rules = "rules = { last_day = 9, gifts = false, messages = false, stances = false }"
    case = read_case(f'{MAP}computer.B = "Raid"\n{rules}\n[units]'.encode())

    assert case.computer == {"b": "raid"}
    assert case.rules == HouseRules(last_day=9, gifts=False, messages=False, stances=False)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('treaties = [["r", "b"]]', "This should be two factions and a treaty"),
        ('treaties = ["r", "b", "peace"]', 'treaties[1] = "r": This should be two factions'),
        ('treaties = [["r", "r", "peace"]]', "That is the same faction."),
        ('treaties = [["r", "b", "peace"], ["b", "r", "war"]]', "This is given twice."),
        ('stances = [["r", "b", "aliance"]]', "Did you mean “alliance”?"),
        ('stances = [["r", "b", "war"], ["r", "b", "peace"]]', "This is given twice."),
        ('stances = [["r", "b", "peace"]]\nrules.stances = false', "only the game master"),
        ('owners = "r r ."', 'owners, B1 = "r": B1 is mountains, which nobody can own.'),
        ("places.Mill = { income = 1 }", "places.Mill.cell is missing."),
        ('places.Mill = { cell = "A1", income = -1 }', "a whole number from 0"),
        ('places = { Mill = { cell = "A1" }, Inn = { cell = "a1" } }', "a name already: Mill."),
        ('places = { Mill = { cell = "A1" }, MILL = { cell = "C1" } }', "This is given twice."),
        ('hidden = ["k"]', 'hidden[1] = "k": This is unknown.'),
        ('computer.r = "sleep"', "The choices are: guard, raid."),
        ("rules.treachery = 1", "This should be true or false."),
        ("rules.last_day = 0", "a whole number from 1"),
        (RED.format('route = ["B1"]'), "B1 is mountains: no army can stand there."),
        (RED.format('disband = "yes"'), "This should be true or false."),
        (RED.format('boons = [{ name = "Luck", stats = [1, 0, 0, 0] }]'), "until is missing."),
    ],
)
def test_a_wrong_value_is_refused_with_its_cause(line, message):
    units = "" if line.startswith("units") else "\n[units]"
    assert message in refusal(MAP + line + units)
