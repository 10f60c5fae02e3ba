"""Wild, hidden and late factions, and who plays them."""

import pytest

from battles.errors import Refusal
from battles.models import Campaign, PlayedBy
from battles.rules.campaign.board import Cell
from battles.services.campaign import orders, phases
from battles.services.campaign.setup import maps
from battles.services.campaign.setup.factions import add_faction
from battles.services.campaign.setup.readiness import warnings
from battles.services.campaign.setup.roles import set_role
from battles.services.campaign.storage.state import StoredWorld
from tests.admin.desk import Desk, alerts, words
from tests.campaigns import briefing, faction, fresh, live, resolve, seat, state
from tests.drafts import enrol, revisions


def kraken(campaign):
    return add_faction(campaign=campaign, name="Kraken", coins=0, wild=True, hidden=True, by="gm")


def role_button(page, campaign, mark):
    return page.select_one(f"#faction-{faction(campaign, mark).key} [value=role]")


def test_the_options_are_folded_away_and_a_plain_faction_needs_none(campaign, desk):
    page = desk.open("factions")
    assert not any(
        box.find_parent("details").has_attr("open") for box in page.select("[name=wild]")
    )
    desk.client.post(page.location, {"action": "add", "name": "Green", "coins": 1})
    green = faction(campaign, "green")
    assert (green.played_by, green.wild, green.hidden) == (PlayedBy.PLAYERS, False, False)


def test_a_hidden_faction_is_added_without_anyone_being_told(campaign, desk):
    before = revisions(campaign)
    typed = {"name": "Kraken", "wild": "on", "hidden": "on", "played_by": "gm"}
    page = desk.press(desk.open("factions"), "Add the faction", **typed)
    assert "wild · hidden" in words(page.select(".setup-faction")[-1])
    assert revisions(campaign).items() > before.items()
    assert "Kraken" not in words(desk.open("blank_cards"))
    assert "wild yes" in words(desk.open("journal")).replace(":", "")


def test_a_hidden_faction_gets_no_cell_and_only_the_gm_places_it(campaign, desk):
    enrol(campaign, "red", "Guard", "A1"), enrol(campaign, "blue", "Watch", "E1")
    kraken(campaign)
    with pytest.raises(Refusal, match="Kraken is hidden"):
        maps.paint(campaign=campaign, terrain={}, owners={Cell(2, 0): "kraken"}, by="gm")
    assert not desk.open("map").select("[value='owner:kraken']")

    key = enrol(campaign, "kraken", "Arms")
    assert phases.blockers(campaign) == ["Arms (Kraken) is hidden, so you must place it."]
    with pytest.raises(Refusal):
        orders.place(seat=seat(campaign, "kraken"), unit=key, cell=Cell(2, 0))
    desk.press(desk.open("unit", key), "Save", cell="C1")
    assert phases.blockers(campaign) == warnings(StoredWorld(fresh(campaign))) == []


def test_what_every_faction_gets_leaves_out_the_wild_and_hidden(campaign, desk):
    kraken(campaign)
    desk.press(desk.open("units"), "Add the unit", faction="*", name="Guard")
    desk.press(desk.open("generate"), "Use this map")
    assert [row.faction.mark for row in campaign.units.all()] == ["red", "blue"]
    assert set(state(campaign).owners.values()) == {"red", "blue"}


def test_a_faction_with_cells_cannot_be_hidden(campaign, desk):
    page = desk.open("factions")
    page = desk.press(page, role_button(page, campaign, "blue"), hidden="on", wild="on")
    assert "First repaint its cells" in alerts(page)[0]
    desk.press(page, role_button(page, campaign, "blue"), hidden="")
    assert (state(campaign).wild, state(campaign).hidden) == ({"blue"}, set())


@pytest.mark.django_db
def test_a_faction_joins_on_any_day_and_is_out_until_it_gets_a_unit():
    campaign = live()
    resolve(campaign)
    desk = Desk(campaign)
    page = desk.press(desk.open("factions"), "Add the faction", name="Rebels", coins="3")
    assert "no unit and no cell" in words(page)
    assert list(briefing(campaign, "r").names.values()) == ["r", "b", "Rebels"]

    rebels = faction(campaign, "rebels")
    form = desk.open("reinforce", faction=rebels.pk)
    desk.press(form, form.select_one("main form .primary"), name="Mob", cell="F1", reason="Plot")
    assert "no unit and no cell" not in words(desk.open("affairs", rebels.pk))
    resolve(campaign)
    assert state(campaign).owners[Cell(5, 0)] == "rebels"


@pytest.mark.django_db
def test_a_hidden_faction_can_be_made_known_on_any_day_but_not_hidden_again():
    campaign = live()
    monster, desk = kraken(campaign), Desk(campaign)
    page = desk.open("factions")
    desk.press(page, role_button(page, campaign, "kraken"), hidden="")
    assert "kraken" in briefing(campaign, "r").names
    with pytest.raises(Refusal, match="already know"):
        set_role(faction=monster, played_by=PlayedBy.GM, wild=True, hidden=True, by="gm")


@pytest.mark.django_db
@pytest.mark.parametrize(("gms", "day"), [("", 1), ("b", 2), ("rb", 1)])
def test_all_are_ready_waits_only_for_players_who_are_not_out(gms, day):
    campaign = live()
    add_faction(campaign=campaign, name="Out", coins=0, by="gm")
    Campaign.objects.update(resolve_when_ready=True)
    campaign.factions.filter(mark__in=list(gms)).update(played_by=PlayedBy.GM)
    orders.set_ready(seat=seat(campaign, "r"), ready=True)
    assert fresh(campaign).day == day


@pytest.mark.django_db
def test_the_day_resolves_once_the_computer_plays_the_one_that_all_waited_for():
    campaign = live()
    Campaign.objects.update(resolve_when_ready=True)
    orders.set_ready(seat=seat(campaign, "r"), ready=True)
    desk = Desk(campaign)
    page = desk.open("factions")
    page = desk.press(page, role_button(page, campaign, "b"), played_by="guard")
    assert "All were ready, so day 1 is resolved." in words(page)
    assert "Ready: 0 of 1" in words(desk.open("day"))
