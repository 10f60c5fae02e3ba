"""Score, being out, the last day and the final standings."""

from dataclasses import replace

import pytest

from battles.models import Phase
from battles.rules.campaign.house import STANDARD
from battles.services.campaign import phases, rulings
from battles.services.campaign.setup.factions import add_faction
from battles.services.campaign.storage.state import house_rules
from tests.admin import desk as gm
from tests.campaigns import fresh, resolve, roll_back
from tests.views.campaign.phones import Phone, words


def last_day(game, day):
    rulings.set_house_rules(campaign=game, rules=replace(STANDARD, last_day=day), by="gm")


def rows(page):
    return [gm.words(row) for row in page.select(".scoreboard tbody tr")]


def test_a_faction_sees_its_own_score_and_the_gm_everyones(game, red):
    red.send("move", route="C1 D2")
    resolve(game)
    assert "Score: 12" in words(red.get())
    assert "Score: 9" not in words(red.get())
    standing = gm.words(gm.Desk(game).open("day").select_one("#standing"))
    assert "12 points" in standing
    assert "9 points" in standing


def test_the_last_day_ends_the_campaign_and_the_standings_name_everyone(game, red):
    add_faction(campaign=game, name="<b>Kraken", coins=0, wild=True, hidden=True, by="gm")
    last_day(game, 2)
    resolve(game)
    assert "Day 2 of 2" in words(red.get(), "h1")
    assert "Kraken" not in red.get().text

    red.send("move", route="C1 D2")
    resolve(game)
    assert fresh(game).phase == Phase.ENDED
    for page in gm.soup(red.get()), gm.soup(Phone(game, "b").get()), gm.Desk(game).open("day"):
        assert rows(page) == ["1 Reds 12", "2 Blues 9", "— <b>Kraken wild 0"]
        assert gm.words(page.select_one(".scoreboard-winners")) == "Victory Reds"


def test_equal_scores_share_the_win(game, red):
    phases.end(campaign=game, revision=fresh(game).revision, by="gm")
    assert words(red.get(), ".scoreboard-winners") == "The victory is shared Reds Blues"


def test_reopening_clears_the_last_day_and_hides_the_standings(game, red):
    last_day(game, 1)
    resolve(game)
    phases.reopen(campaign=game, revision=fresh(game).revision, by="gm")
    assert house_rules(fresh(game)).last_day is None
    assert not rows(gm.soup(red.get()))
    roll_back(game)
    resolve(game)
    assert fresh(game).phase == Phase.RUNNING


@pytest.mark.parametrize(("day", "refused"), [(1, True), (2, False)])
def test_the_last_day_cannot_be_in_the_past(game, day, refused):
    resolve(game)
    desk = gm.Desk(game)
    page = desk.press(desk.open("rules"), "Save", last_day=day)
    assert ("It is already day 2" in gm.words(page)) == refused


def test_only_a_faction_that_is_out_is_told_so(game, red):
    add_faction(campaign=game, name="Late", coins=0, by="gm")
    assert "out of the war" in words(Phone(game, "late").get())
    assert "We are ready" not in words(Phone(game, "late").get())
    assert "out of the war" not in words(red.get())
