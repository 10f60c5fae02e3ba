from battles.rules.campaign.board import Cell, Terrain
from battles.rules.campaign.units import Kind
from battles.services.campaign.setup.factions import fill_up_to
from battles.services.campaign.setup.maps import paint
from battles.services.campaign.setup.readiness import warnings
from battles.services.campaign.storage.state import StoredWorld
from tests.drafts import enrol


def test_a_sound_campaign_has_no_warnings(campaign):
    enrol(campaign, "red", "Guard", "A1")
    enrol(campaign, "blue", "Watch")
    assert warnings(StoredWorld(campaign)) == []


def test_what_is_probably_not_meant_is_named(campaign):
    strait = {Cell(2, row): Terrain.WATER for row in range(3)}
    paint(campaign=campaign, terrain=strait, owners={}, by="gm")
    fill_up_to(campaign=campaign, count=3, by="gm")
    enrol(campaign, "red", "Spy", "E1")
    for name in "Gull", "Tern", "Skua":
        enrol(campaign, "blue", name, kind=Kind.SHIP)
    campaign.factions.filter(mark="blue").update(treasury=1)
    assert warnings(StoredWorld(campaign)) == [
        "Red has no ship, and no way by land to any rival.",
        "Blue has too few coins for upkeep: 1 unit will starve on day 1.",
        "Faction 1 owns no cells, so only you can place its units.",
        "Faction 1 has no units.",
        "Spy (Red) starts outside its faction’s lands, at E1.",
    ]
