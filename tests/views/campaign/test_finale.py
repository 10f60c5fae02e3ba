"""Once all is revealed, the screen and every phone show the standings, chart and replay."""

import pytest

from battles.models import Campaign
from battles.services.campaign import phases
from battles.services.campaign.queries import history
from tests.admin.desk import march, soup, words
from tests.campaigns import FRONTIER, fresh, live, resolve
from tests.views.campaign.phones import Phone
from tests.views.campaign.test_public_screen import Projector, end


def do(step, campaign):
    step(campaign=campaign, revision=fresh(campaign).revision, by="gm")


@pytest.fixture
def war(db):
    """Three days, with a battle on the second. It has ended, and nothing is revealed."""
    resolve(campaign := live())
    march(campaign)
    resolve(campaign)
    resolve(campaign)
    end(campaign)
    return campaign


@pytest.fixture(params=["screen", "phone"])
def get(request, war):
    if request.param == "screen":
        client, home = (projector := Projector(war)).client, projector.path
    else:
        client, home = (phone := Phone(war)).client, phone.home
    return lambda address="": client.get(home + address)


def caption(reply):
    return words(soup(reply).select_one(".finale-day"))


def test_it_is_shown_only_while_all_is_revealed(war, get):
    def shown():
        return bool(soup(get("?war=2")).select("war-replay")), get("war/?day=2").status_code

    assert shown() == (False, 404)
    do(phases.reveal, war)
    assert shown() == (True, 200)
    assert all(map(soup(get()).select, [".scoreboard", ".finale-chart polyline", "day-replay"]))
    do(phases.reopen, war)
    assert shown() == (False, 404)


def test_its_links_go_through_the_days_without_javascript(war, get):
    do(phases.reveal, war)
    reply, seen = get(), []
    for _ in range(4):
        seen.append(caption(reply))
        reply = get(soup(reply).select_one("[data-step='1']")["href"])
    assert seen == ["Day 1 of 3", "Day 2 of 3 1 battle", "Day 3 of 3", "Day 3 of 3"]


@pytest.mark.parametrize("asked", ["", "0", "-1", "x", "²", "9" * 5000])
def test_a_day_that_never_was_gives_the_first(war, get, asked):
    do(phases.reveal, war)
    assert caption(get(f"war/?day={asked}")) == "Day 1 of 3"


def test_a_day_is_read_and_drawn_once_for_everyone(war, monkeypatch):
    do(phases.reveal, war)
    read, past_day = [], history.past_day
    monkeypatch.setattr(history, "past_day", lambda *day: read.append(day) or past_day(*day))
    phones = [Phone(war, mark) for mark in "rb"]
    assert len({each.client.get(f"{each.home}war/?day=2").content for each in phones}) == 1
    assert len(read) == 1


def test_a_war_with_no_day_resolved_has_only_its_standings(db):
    end(campaign := live())
    do(phases.reveal, campaign)
    page = Projector(campaign).page()
    assert page.select(".scoreboard")
    assert page.select(".map-still")


@pytest.fixture
def last_to_be_ready(db):
    """Red's phone, on a day of battle that red's next tap resolves."""

    def make(**rules):
        campaign = live(FRONTIER + "[rules]\n" + "".join(f"{k} = {v}\n" for k, v in rules.items()))
        Campaign.objects.update(resolve_when_ready=True)
        march(campaign)
        campaign.factions.exclude(mark="r").update(ready=True)
        return Phone(campaign)

    return make


def test_the_phone_whose_tap_ends_the_war_gets_it_without_a_reload(last_to_be_ready):
    page = soup(last_to_be_ready(last_day=1, reveal_at_end="true").send("ready"))
    assert all(map(page.select, [".scoreboard", ".finale-chart polyline", "war-replay"]))


def test_the_phone_whose_tap_ends_a_day_is_shown_what_its_first_battle_taught(last_to_be_ready):
    phone = last_to_be_ready()
    at_once = soup(phone.send("ready")).select(".map-units [data-label]")
    assert at_once
    assert at_once == soup(phone.get()).select(".map-units [data-label]")


def test_the_standings_come_before_the_map(war):
    page = soup(Phone(war).get())
    assert [each.name for each in page.select(".scoreboard, game-map")] == ["section", "game-map"]
