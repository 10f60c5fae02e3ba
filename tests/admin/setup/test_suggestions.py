"""What a new campaign is offered."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from battles.rules.campaign.house import LIVELY, STANDARD
from battles.rules.campaign.limits import MAX_FACTIONS
from battles.rules.campaign.units import Stats
from battles.rules.mapmaking.chart import Landscape, make_chart
from battles.rules.mapmaking.room import ENOUGH_CELLS, sizes_from
from battles.services.campaign.storage.state import house_rules
from tests.admin.desk import Desk, account, alerts, words
from tests.campaigns import fresh, state
from tests.drafts import blank


@pytest.fixture
def campaign(db):
    return blank(account("founder"), width=14, height=14)


def cells_each(campaign):
    return set(Counter(state(campaign).owners.values()).values())


def test_a_new_campaign_gets_the_livelier_numbers(campaign):
    desk = Desk(campaign)
    desk.press(desk.open("generate"), "Use this map")
    desk.press(desk.open("factions"), "Add the faction", name="Green")
    desk.press(desk.open("units"), "Add the unit", name="Guard")
    rules = house_rules(campaign)
    assert (rules.income, rules.unit_price, rules.point_price) == (1, 20, 3)
    assert list(state(campaign).treasury.values()) == [10, 10, 10]
    assert campaign.units.get().stats == Stats(3, 10, 2, 2)


def test_filling_in_numbers_leaves_the_last_day_and_the_switches(campaign):
    desk = Desk(campaign)
    desk.press(desk.open("rules"), "Save", last_day="10", treachery="on", messages="")
    for query, preset in ("standard", STANDARD), ("lively", LIVELY):
        desk.press(desk.open("rules", **{query: ""}), "Save")
        chosen = replace(preset, last_day=10, treachery=True, messages=False)
        assert house_rules(fresh(campaign)) == chosen


def test_a_script_that_knows_only_the_first_house_rules_switches_nothing_off(campaign):
    desk = Desk(campaign)
    page = desk.open("rules")
    numbers = {box["name"]: box.get("value", "") for box in page.select("main [inputmode], [min]")}
    del numbers["last_day"]
    desk.client.post(page.location, numbers | {"upkeep": 3})
    assert house_rules(fresh(campaign)) == replace(LIVELY, upkeep=3)


def test_the_suggested_map_grows_for_six_factions_unless_the_gm_says_no(campaign):
    desk = Desk(campaign)
    wish = {"factions": 6, "landscape": "island"}
    assert desk.open("generate").select_one("#wish [name=grow]").has_attr("checked")
    desk.press(desk.open("generate", **wish, after=1), "Use this map")
    assert (fresh(campaign).width, cells_each(campaign)) == (14, {7})

    page = desk.open("generate", **wish, after=2, grow="on")
    assert "A preview, 19 × 19" in words(page)
    assert not alerts(desk.press(page, "Use this map"))
    assert (fresh(campaign).width, cells_each(campaign)) == (19, {19})


@pytest.mark.parametrize("landscape", Landscape)
def test_any_number_of_factions_finds_a_map_with_enough_cells_for_each(landscape):
    games = [(count, seed) for count in range(2, 9) for seed in range(4)]
    games += [(count, count) for count in (1, 10, 13, 18, MAX_FACTIONS)]
    for count, seed in games:
        marks, chance = list(map(str, range(count))), random.Random(seed).random
        charts = (
            make_chart(*size, marks, landscape, chance, mountains=True, least_cells=ENOUGH_CELLS)
            for size in sizes_from(14, 14)
        )
        cells = Counter(next(filter(None, charts)).owners.values())
        assert min(cells[mark] for mark in marks) >= 15
