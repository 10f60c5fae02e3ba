"""The preview of a day that is too large to show whole."""

import pytest

from battles.admin.running import preview
from tests.admin.desk import Desk, words
from tests.campaigns import faction, large_case, live, orders_of


@pytest.fixture
def desk(db, monkeypatch):
    monkeypatch.setattr(preview, "BATTLES_A_PAGE", 10)
    return Desk(live(large_case(side=14, units=100, factions=8)))


def battles_on(page):
    return [int(each["id"].removeprefix("battle-")) for each in page.select(".desk-battle")]


def test_every_battle_is_listed_once_and_none_is_sent_whole(desk):
    page = desk.preview()
    count = int(words(page.select_one("[href='#preview']")).split()[0])
    listed = battles_on(page)
    while more := page.select_one("[rel=next]"):
        assert not page.select(".battle, [data-penalty], .report")
        listed += battles_on(page := desk.visit(more["href"]))
    assert listed == list(range(1, count + 1))


def test_a_battle_opens_on_demand_and_comes_first_once_it_has_a_penalty(desk):
    later = desk.visit(desk.preview().select_one("[rel=next]")["href"])
    page = desk.visit(later.select_one("#battle-13 a")["href"])
    assert len(page.select(".battle")) == len(page.select("#battle-13 .battle[open]")) == 1

    page = desk.press(page, "Set the penalty", penalty=2)
    assert "Say why" in words(page.select_one("#battle-13 .error"))
    page = desk.press(page, "Set the penalty", penalty=2, reason="Mud")
    assert list(orders_of(desk.campaign).penalties.values()) == [(2, "Mud")]
    assert "penalty −2 −2" in words(page.select_one(".desk-battle .battle[open]"))


def test_a_factions_line_leads_to_its_battles_and_its_day(desk):
    line = desk.preview().select_one(f"[href*='faction={faction(desk.campaign, 'f3').pk}#']")
    page = desk.visit(line["href"])
    listed = page.select(".desk-closed")
    assert f"Battles: {len(listed)}." in words(line)
    assert all("f3" in words(each) for each in listed)
    assert [words(each) for each in page.select(".report-faction")] == ["f3"]


def test_a_heavy_map_is_sent_only_when_asked_for(desk, monkeypatch):
    assert desk.preview().select("game-map")
    monkeypatch.setattr(preview, "LARGEST_MAP", 1000)
    page = desk.preview()
    assert not page.select("game-map")
    assert desk.visit(page.select_one(".desk-map a")["href"]).select("game-map")


@pytest.mark.parametrize("name", ["battle", "faction", "page"])
def test_a_wrong_number_in_the_address_gives_the_summary(desk, name):
    assert battles_on(desk.open("day", preview=1, **{name: "²x"})) == list(range(1, 11))


def test_today_has_each_id_once(desk):
    ids = [each["id"] for each in desk.open("day").select("[id]")]
    assert sorted(ids) == sorted(set(ids))
