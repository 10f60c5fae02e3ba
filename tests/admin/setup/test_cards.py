from dataclasses import replace

import pytest

from battles.drawing.qr import qr_code
from battles.rules.campaign.board import Terrain
from battles.rules.campaign.house import STANDARD
from battles.rules.campaign.units import Stats
from battles.services.campaign import corrections
from battles.services.campaign.rulings import set_house_rules
from tests.admin.desk import words
from tests.campaigns import cell, faction, fresh
from tests.drafts import enrol, start


def test_a_card_has_the_link_the_map_the_units_and_the_campaigns_modifiers(campaign, desk):
    enrol(campaign, "red", "Guard", "B2")
    enrol(campaign, "red", "Waiting")
    table = STANDARD.modifiers._replace(forest=Stats(0, 4, -2, 0))
    set_house_rules(campaign=campaign, rules=replace(STANDARD, modifiers=table), by="gm")
    red, blue = desk.open("cards").select(".sheet")
    link = red.code.text
    assert link.endswith(f"/join/{faction(campaign, 'red').secret}/")
    assert red.select(".qr path")[-1]["d"] in qr_code(link, title="")
    for line in "Guard army 2 3 1 1 B2", "Waiting army 2 3 1 1 ____", "forest 0 +4 −2 0":
        assert line in words(red)
    assert (len(red.select(".map-units > use")), "Guard" in str(blue)) == (1, False)


@pytest.mark.parametrize("page", ["cards", "blank_cards"])
def test_nothing_hidden_changes_a_card(campaign, desk, page):
    def card():
        return str(desk.open(page, faction=faction(campaign, "red").key).select(".sheet"))

    enrol(campaign, "red", "Guard", "B2")
    before = card()
    enrol(campaign, "blue", "Spy", "A1")
    campaign.factions.filter(mark="blue").update(treasury=77)
    assert card() == before
    start(campaign)
    corrections.change_cell(
        campaign=campaign,
        revision=fresh(campaign).revision,
        cell=cell(campaign, "C1"),
        terrain=Terrain.LAND,
        owner=faction(campaign, "blue"),
        reason="Settled in secret",
        by="gm",
    )
    assert card() == before


def test_blank_cards_hold_no_link_and_no_unit(campaign, desk):
    enrol(campaign, "red", "Guard", "B2")
    page = desk.open("blank_cards")
    assert len(page.select(".sheet .map-drawing")) == 2
    assert "/join/" not in str(page)
    assert "Guard" not in str(page)
