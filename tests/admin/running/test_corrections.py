"""Editing units, cells and treasuries, sending notes, and standing in for a faction."""

import pytest

from battles.rules.campaign.units import Kind, Stats
from battles.services.campaign import orders
from tests.admin.desk import alerts, every_row, march, soup, words
from tests.campaigns import briefing, cell, faction, fresh, orders_of, resolve, seat, state


def unit_page(desk, key="red"):
    return desk.open("correct_unit", desk.campaign.units.get(key=key).pk)


def last_entry(desk):
    return words(desk.open("journal").select_one(".desk-journal li"))


def test_a_unit_is_changed_and_the_journal_says_how_and_why(desk, campaign):
    desk.press(
        unit_page(desk), "Save the unit", cell="c 2", attack=" 9 ", kind="machine", reason="Slip"
    )
    red = state(campaign).units["red"]
    assert (red.cell, red.stats, red.kind) == (cell(campaign, "C2"), Stats(9, 20, 1, 2), "machine")
    entry = last_entry(desk)
    for part in "gm", "Changed a unit", "B1 → C2", "5/20/1/2 → 9/20/1/2", "army → machine", "Slip":
        assert part in entry


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"cell": "D1"}, "D1 is taken"),
        ({"cell": "B4"}, "B4 is water"),
        ({"cell": "Z9"}, "off the map"),
        ({"speed": "0"}, "The least speed"),
        ({"attack": "9" * 5000}, "whole number"),
        ({"wounded": "-1"}, "whole number"),
        ({"name": "a\0b"}, "Null characters"),
        ({"reason": " "}, "required"),
        ({"revision": "9" * 30}, "less than"),
    ],
)
def test_an_edit_cannot_break_a_rule_or_skip_the_journal(desk, typed, cause):
    before = every_row()
    page = desk.press(unit_page(desk), "Save the unit", **{"reason": "Why", "recon": "7", **typed})
    assert cause in alerts(page)[0]
    assert page.select_one("details[open] [name=recon]")["value"] == "7"
    assert every_row() == before


def test_a_unit_is_added_from_its_cell_once_and_removed(desk, campaign):
    form = desk.visit(desk.open("edit_cell", cell="e2").find("a", string="Add a unit")["href"])
    for _ in range(2):
        desk.press(form, "Save the unit", name="Levy", reason="Won a duel")
    (levy,) = state(campaign).units_at(cell(campaign, "E2"))
    assert (levy.name, levy.faction) == ("Levy", "b")
    page = unit_page(desk, levy.id)
    desk.press(page, "Remove the unit", reason="Not after all")
    assert levy.id not in state(campaign).units
    assert "no longer on the map" in alerts(desk.press(page, "Remove the unit", reason="x"))[0]


def test_any_unit_can_be_given_a_penalty_before_it_fights(desk, campaign):
    page = desk.press(unit_page(desk), "Set the penalty", penalty=0, reason="Sheltered")
    assert orders_of(campaign).penalties == {"red": (0, "Sheltered")}
    assert "Penalty 0: Sheltered" in words(page)
    assert unit_page(desk).select_one("[name=penalty][checked]")["value"] == "0"


def test_a_cell_is_changed(desk, campaign):
    desk.press(
        desk.open("edit_cell", cell="A1"), "Save", terrain="forest", owner="", reason="Woods"
    )
    now, a1 = state(campaign), cell(campaign, "A1")
    assert (now.board.terrain(a1), now.owners.get(a1)) == ("forest", None)
    assert "terrain: land → forest" in last_entry(desk)
    assert "Red → —" in last_entry(desk)
    page = desk.press(desk.open("edit_cell", cell="B1"), "Save", terrain="water", reason="Flood")
    assert "no army can stand there" in alerts(page)[0]
    assert "off the map" in alerts(desk.open("edit_cell", cell="Z99"))[0]


def test_coins_are_granted_once_however_often_the_form_is_sent(desk, campaign):
    page = desk.open("affairs", faction(campaign, "r").pk)
    granted = desk.press(page, "Save the coins", coins="1 000", reason="Tribute")
    again = desk.press(page, "Save the coins", coins="1 000", reason="Tribute")
    assert ("Saved" in words(again), "1020 coins" in words(again)) == (True, True)
    assert "from 0 to" in alerts(desk.press(granted, "Save", sign=-1, coins=2000, reason="Fine"))[0]
    desk.press(granted, "Save the coins", sign=-1, coins=20, reason="Fine")
    assert faction(campaign, "r").treasury == 1000


def test_a_note_reaches_one_faction_or_all(desk, campaign):
    desk.press(desk.open("notes", to=faction(campaign, "r").pk), "Send", text="For red")
    page = desk.press(desk.open("notes"), "Send", text="For all")
    assert [each.text for each in briefing(campaign, "r").notices] == ["For all", "For red"]
    assert [each.text for each in briefing(campaign, "b").notices] == ["For all"]
    assert "Red For red" in words(page)


def test_standing_in_shows_only_what_the_faction_knows(desk, campaign):
    red = faction(campaign, "r").pk
    assert [each["data-faction"] for each in desk.open("stand_in", red).select(".map-units")] == [
        "Red"
    ]
    orders.scout(seat=seat(campaign, "r"), unit="red", cell=cell(campaign, "D1"))
    assert len(desk.open("stand_in", red).select(".map-units")) == 2


def test_a_gms_order_counts_past_the_deadline_is_journalled_and_leaves_no_cookie(desk, campaign):
    red = faction(campaign, "r")
    type(campaign).objects.update(at_deadline="lock", deadline=campaign.created)
    order = {"order": "move", "revision": fresh(campaign).revision, "unit": "red", "route": "C2"}
    reply = desk.client.post(desk.address("stand_in", red.pk), order, follow=True)
    assert "Saved" in words(soup(reply))
    assert red.secret not in reply.text
    assert orders_of(campaign).moves["red"].route == (cell(campaign, "C2"),)
    assert "Gave an order for a faction" in last_entry(desk)
    assert set(desk.client.cookies) <= {"sessionid", "csrftoken"}
    assert desk.client.get(f"/play/{red.key}/").status_code == 403


def test_the_stand_in_page_hears_of_a_new_day(desk, campaign):
    page = desk.open("stand_in", faction(campaign, "r").pk)
    poll = page.location + page.select_one("[hx-get^='poll/']")["hx-get"]
    assert desk.client.get(poll).status_code == 204
    resolve(campaign)
    assert desk.client.get(poll)["HX-Trigger"] == "news"


def test_both_hear_of_a_dropped_order_and_the_faction_is_no_longer_ready(desk, campaign):
    march(campaign, to="C1")
    orders.raise_unit(
        seat=seat(campaign, "r"), name="Levy", kind=Kind.ARMY, cell=cell(campaign, "C1")
    )
    march(campaign, "b", "blue", "E1")
    campaign.factions.update(ready=True)
    page = desk.press(desk.open("edit_cell", cell="C1"), "Save", terrain="water", reason="Flood")
    phone = words(desk.open("stand_in", faction(campaign, "r").pk))
    for sentence in (
        "red: the route to C1 was dropped, as C1 is now water.",
        "Levy will not be raised",
    ):
        assert sentence in words(page.select_one("#said"))
        assert sentence in phone
    assert [each.ready for each in campaign.factions.all()] == [False, True]
    assert (list(orders_of(campaign).moves), orders_of(campaign).raisings) == (["blue"], ())

    page = desk.press(unit_page(desk, "blue"), "Save the unit", name="Azure", reason="Slip")
    assert ("dropped" in words(page), faction(campaign, "b").ready) == (False, True)
    page = desk.press(unit_page(desk, "blue"), "Save the unit", cell="D3", reason="Slip")
    assert "Azure: the route to E1 was dropped, as the unit was moved." in words(page)
    assert not faction(campaign, "b").ready


def test_an_ended_campaign_offers_no_coins(desk, campaign):
    desk.press(desk.open("end"), "End the campaign")
    page = desk.open("affairs", faction(campaign, "r").pk)
    assert ("20 coins" in words(page), page.select("[name=coins]")) == (True, [])


def test_a_script_gives_coins_with_the_released_fields(desk, campaign):
    form = {"treasury": 20, "sign": 1, "coins": 5, "reason": "Tribute"}
    desk.client.post(desk.address("affairs", faction(campaign, "r").pk), form)
    assert faction(campaign, "r").treasury == 25
