"""The pages for factions and for units."""

import pytest
from django.test import Client

from battles.services.campaign import orders
from tests.admin.desk import alerts
from tests.campaigns import cell, faction, seat
from tests.drafts import cells_of_units, enrol


def test_a_faction_is_added_changed_and_removed(campaign, desk):
    form = desk.open("factions")
    for _ in range(2):
        page = desk.press(form, "Add the faction", name="Green", coins="1,000")
    assert (alerts(page), faction(campaign, "green").treasury) == ([], 1000)

    refused = desk.press(page, "Save", name="green", coins="12")
    assert alerts(refused) == ["There is already a faction called “Green”."]
    page = desk.press(refused, "Save", name="Scarlet")
    assert faction(campaign, "red").treasury == 12
    for _ in range(2):
        desk.press(page, "Remove Scarlet")
    assert [each.name for each in campaign.factions.all()] == ["Blue", "Green"]


def test_the_link_on_show_works_until_it_is_replaced(desk):
    page = desk.open("factions")
    old = page.select_one("[readonly]")["value"]
    assert Client().get(old, follow=True).status_code == 200
    (new,) = {desk.press(page, "Replace the link").select_one("[readonly]")["value"] for _ in "12"}
    assert [Client().get(each, follow=True).status_code for each in (old, new)] == [404, 200]


def test_links_use_the_public_address(desk, settings):
    settings.PUBLIC_URL = "https://games.example"
    link = desk.open("factions").select_one("[readonly]")["value"]
    assert link.startswith("https://games.example/join/")


def test_a_unit_is_added_anywhere_that_it_can_stand(campaign, desk):
    page = desk.press(desk.open("units"), "Add the unit", name="Spy", cell="a4", speed="7")
    assert alerts(page) == ["A4 is water: no army can stand there."]
    assert alerts(desk.press(page, "Add the unit", cell="e1", recon="0"))[0].startswith("The least")
    for _ in range(2):
        desk.press(page, "Add the unit", cell="e 1")
    assert (cells_of_units(campaign), campaign.units.get().speed) == ({"Spy": "E1"}, 7)


def test_every_faction_can_get_the_same_unit_placed_at_random(campaign, desk):
    page = desk.press(desk.open("units"), "Add the unit", faction="*", name="Guard", cell="A1")
    assert "cannot share one cell" in alerts(page)[0]
    desk.press(desk.press(page, "Add the unit", cell=""), "Place the rest")
    owners = [(row.faction.mark, row.territory.owner.mark) for row in campaign.units.all()]
    assert owners == [("red", "red"), ("blue", "blue")]


def test_a_unit_is_edited_moved_and_removed(campaign, desk):
    key = enrol(campaign, "red", "Guard")
    page = desk.open("unit", key)
    orders.place(seat=seat(campaign, "red"), unit=key, cell=cell(campaign, "B2"))
    desk.press(page, "Save", name="Old Guard")
    assert cells_of_units(campaign) == {"Old Guard": "B2"}
    desk.press(desk.open("unit", key), "Save", cell="")
    assert cells_of_units(campaign) == {"Old Guard": None}
    for _ in range(2):
        desk.press(page, "Remove Guard")
    assert not campaign.units.exists()


@pytest.mark.parametrize("name", ["red\u200b", "r\u0435d", "\u200b"])
def test_a_name_that_looks_like_another_or_like_nothing_is_refused(campaign, desk, name):
    assert alerts(desk.press(desk.open("factions"), "Add the faction", name=name))
    page = desk.open("factions")
    assert alerts(desk.press(page, page.select("[value=save]")[1], name=name))
    assert [each.name for each in campaign.factions.all()] == ["Red", "Blue"]


def test_a_stored_look_alike_bars_no_other_change(campaign, desk):
    campaign.factions.filter(mark="blue").update(name="R\u0435d")
    desk.press(desk.open("factions"), "Save", coins=4)
    assert faction(campaign, "red").treasury == 4
