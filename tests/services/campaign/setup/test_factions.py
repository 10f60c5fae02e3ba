import re

import pytest

from battles.drawing.map.looks import LOOKS
from battles.errors import Refusal
from battles.services.campaign.setup import factions
from tests.campaigns import faction
from tests.drafts import drawn, enrol, revisions, start


def add(campaign, name, coins=0):
    factions.add_faction(campaign=campaign, name=name, coins=coins, by="gm")


def change(campaign, **changes):
    options = {"name": "Red", "colour": 0, **changes}
    factions.change_faction(faction=faction(campaign, "red"), by="gm", **options)


def test_a_faction_is_added_but_a_second_of_the_name_is_refused(campaign):
    add(campaign, "Green", 7)
    with pytest.raises(Refusal, match="already a faction called “Green”"):
        add(campaign, "GREEN")
    assert (faction(campaign, "green").treasury, campaign.factions.count()) == (7, 3)


def test_every_name_gets_a_mark_of_one_word(campaign):
    for name in ["R.E.D.", "<b>x</b>", "=1+1", "!!!", "???", "Вольные  люди", "ß" * 40, "a~1"]:
        add(campaign, name)
    marks = [each.mark for each in campaign.factions.all()]
    assert len(marks) == 10
    assert all(re.fullmatch(r"\w{1,20}", mark) for mark in marks)


def test_there_are_at_most_26(campaign):
    factions.fill_up_to(campaign=campaign, count=26, by="gm")
    with pytest.raises(Refusal, match="26 factions"):
        add(campaign, "One more")
    assert campaign.factions.count() == 26


def test_coins_wake_their_owner_and_a_new_look_wakes_all(campaign):
    before = revisions(campaign)
    change(campaign, coins=9)
    assert revisions(campaign) == {**before, "red": before["red"] + 1}
    change(campaign, colour=5)
    assert revisions(campaign) == {"red": before["red"] + 2, "blue": before["blue"] + 1}
    assert faction(campaign, "red").treasury == 9


@pytest.mark.parametrize(
    "wrong", [{"name": "blue"}, {"colour": 1}, {"colour": 26}, {"coins": -1}, {"coins": 10**7}]
)
def test_a_wrong_change_is_refused_beside_its_field(campaign, wrong):
    with pytest.raises(Refusal) as refusal:
        change(campaign, **wrong)
    assert [refusal.value.field] == [*wrong]


def test_removing_takes_the_units_and_frees_the_cells(campaign):
    enrol(campaign, "red", "Guard", "A1")
    red = faction(campaign, "red")
    for _ in range(2):
        factions.remove_faction(faction=red, by="gm")
    assert drawn(campaign)[0] == ". . . .b .b"
    assert not campaign.units.exists()
    assert campaign.journal.filter(action="faction-removed").count() == 1


def test_a_running_campaign_allows_a_new_name_but_no_removal_or_starting_coins(campaign):
    enrol(campaign, "red", "Guard", "A1")
    start(campaign)
    change(campaign, name="Scarlet")
    for forbidden in (
        lambda: change(campaign, coins=5),
        lambda: factions.remove_faction(faction=faction(campaign, "red"), by="gm"),
    ):
        with pytest.raises(Refusal, match="while the campaign is running"):
            forbidden()
    assert [each.name for each in campaign.factions.all()] == ["Scarlet", "Blue"]


@pytest.mark.parametrize(
    ("name", "look"),
    [
        ("The PINK Army", "pink"),
        ("Equipo verde", "green"),
        ("Red Guard", "gold"),
        ("Greenland", "gold"),
    ],
)
def test_a_faction_named_after_a_free_colour_gets_it(campaign, name, look):
    add(campaign, name)
    assert LOOKS[campaign.factions.get(name=name).colour].name == look
