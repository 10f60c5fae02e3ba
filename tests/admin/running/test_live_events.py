"""Boons, handovers and sightings: from the desk's forms to the factions' phones."""

import pytest

from battles.models import Faction
from battles.rules.campaign.places import Place
from battles.rules.campaign.state import Sighted
from battles.rules.campaign.units import Boon, Kind, Stats
from battles.services.campaign.storage.state import save_places
from tests.admin.desk import alerts, march, soup, words
from tests.campaigns import briefing, cell, faction, fresh, orders_of, resolve, roll_back, state
from tests.long_campaigns import exported, imported
from tests.views.campaign import phones

BUTTONS = {
    "boon": "Give the boon",
    "end-boon": "End the boon",
    "handover": "Hand over",
    "reveal": "Reveal the cells",
    "plant": "Plant the sighting",
    "stolen-map": "Give the map",
}
BLESSING = {"name": "Blessing", "attack": 2, "speed": -1, "until": 2}


def make(desk, event, of=None, **typed):
    """A faction is given by its mark. `of` is the unit from whose page the GM came."""
    for field in typed.keys() & {"to", "whose", "owner", "victim"}:
        if typed[field] not in ("", "nobody"):
            typed[field] = faction(desk.campaign, typed[field]).pk
    page = desk.open("live_event", do=event, **({"unit": of} if of else {}))
    return desk.press(page, BUTTONS[event], **{"reason": "A secret reason", **typed})


def notices(campaign, mark):
    return phones.words(phones.Phone(campaign, mark).get(), ".play-notices")


def test_a_units_page_a_cells_and_today_lead_to_the_forms(desk, campaign):
    pages = {
        None: desk.open("day"),
        "B1": desk.open("correct_unit", campaign.units.get(key="red").pk),
        "C2": desk.open("edit_cell", cell="C2"),
    }
    for filled_in, page in pages.items():
        event = desk.visit(page.select_one(f"a[href^='{desk.address('live_event')}']")["href"])
        reveal = event.find("a", string="Reveal")["href"]
        form = desk.visit(desk.address("live_event") + reveal)
        assert form.select_one("[name=cells]").get("value") == filled_in


def test_a_boon_shows_on_the_phone_and_at_the_desk_until_its_last_day(desk, campaign):
    assert not alerts(make(desk, "boon", of="red", line="The priest’s <b>gift</b>", **BLESSING))
    line = "Blessing: attack +2, speed −1, to the end of day 2."
    phone = phones.Phone(campaign)

    card = phone.get(show="unit", unit="red")
    assert line in phones.words(card)
    assert "Blessing+20−10" in phones.words(card, ".play-working tr")
    assert line in words(desk.open("correct_unit", campaign.units.get(key="red").pk))
    assert "In effect to the end of day 2: Blessing (red)." in notices(campaign, "r")
    assert "The priest’s <b>gift</b>" in notices(campaign, "r")
    assert "A secret reason" not in card.text
    journal = words(desk.open("journal"))
    assert all(each in journal for each in ("Blessing", "+2/0/−1/0", "A secret reason", "priest"))

    resolve(campaign)
    assert line in phones.words(phone.get(show="unit", unit="red"))
    resolve(campaign)
    assert line not in phones.words(phone.get(show="unit", unit="red"))


def test_a_what_if_counts_the_boon_and_does_not_name_it(desk, campaign):
    make(desk, "boon", of="red", name="Blessing", attack=7)
    phone = phones.Phone(campaign)
    phone.send("scout", cell="D1")
    address = soup(phone.get(show="unit", unit="red")).select_one(".play-links a")["href"]
    assert "Blessing" not in address
    assert soup(phone.client.get(address)).select_one("[name=attacker-boon_attack]")["value"] == "7"

    guess = "&defender-attack=1&defender-defence=50&defender-speed=1&defender-recon=1"
    assert "boon +7 0 0 0" in words(soup(phone.client.get(address + guess)))


@pytest.mark.parametrize(
    ("cells", "whose", "blessed"),
    [
        ("A1:F3", "", "blue keep red"),
        ("f3 : a1", "b", "blue keep"),
        ("A4, old mill", "", "boat red"),
    ],
)
def test_a_boon_for_all_in_some_cells(desk, campaign, cells, whose, blessed):
    save_places(fresh(campaign), {cell(campaign, "B1"): Place("Old Mill")})
    make(desk, "boon", cells=cells, whose=whose, **BLESSING)
    assert (
        sorted(key for key, unit in state(campaign).units.items() if unit.boons) == blessed.split()
    )


def test_a_boon_is_renewed_by_its_name_and_can_be_ended(desk, campaign):
    make(desk, "boon", of="red", **BLESSING)
    make(desk, "boon", of="red", name="Blessing", recon=1, until=9)
    assert state(campaign).units["red"].boons == (Boon("Blessing", Stats(recon=1), 9),)

    make(desk, "end-boon", of="red")
    assert not state(campaign).units["red"].boons
    assert "No longer in effect: Blessing (red)." in notices(campaign, "r")


def test_handed_units_keep_their_age_and_lose_their_orders_and_ids(desk, campaign):
    march(campaign, "b", "blue", "E1")
    Faction.objects.update(ready=True)
    make(desk, "handover", of="blue", to="r", line="They changed sides")

    assert list(state(campaign).units) == ["red", "boat", "r~1", "keep"]
    assert state(campaign).owners[cell(campaign, "D1")] == "b"
    assert not orders_of(campaign).moves
    assert faction(campaign, "r").serial == 1
    assert not Faction.objects.filter(ready=True)
    assert "Now under your command: blue." in notices(campaign, "r")
    assert "No longer under your command: blue." in notices(campaign, "b")
    assert all("They changed sides" in notices(campaign, mark) for mark in "rb")


def test_cells_are_handed_to_a_faction_or_to_nobody(desk, campaign):
    make(desk, "handover", cells="C2:D3", to="r")
    assert "Land that is now yours: D2, D3." in notices(campaign, "r")
    assert "Land that is no longer yours: D2, D3." in notices(campaign, "b")
    assert briefing(campaign, "b").view.owners[cell(campaign, "D2")] == "r"

    make(desk, "handover", cells="D2", to="nobody")
    assert cell(campaign, "D2") not in state(campaign).owners


def test_a_stolen_map_holds_what_its_owner_saw_and_its_owner_hears_nothing(desk, campaign):
    make(desk, "reveal", cells="E1:F3", to="b")
    before = briefing(campaign, "b")
    make(desk, "stolen-map", to="r", victim="b")
    assert briefing(campaign, "r").view.sightings.keys() == before.view.sightings.keys()
    assert briefing(campaign, "b") == before


def test_a_false_sighting_changes_only_what_its_reader_believes(desk, campaign):
    units = state(campaign).units
    make(desk, "plant", cells="E2", to="r", whose="b", kind="fort")
    seen = briefing(campaign, "r").view.sightings[cell(campaign, "E2")]
    assert seen == (1, "b", (Sighted("b", Kind.FORT),))
    assert state(campaign).units == units


def test_events_survive_an_export_and_a_rollback_undoes_them_and_their_notices(desk, campaign):
    make(desk, "boon", of="red", name="Old charm", attack=1, until=5)
    before = state(campaign)
    resolve(campaign)
    for event, typed in {
        "end-boon": {"of": "red"},
        "boon": {"of": "red", **BLESSING},
        "handover": {"cells": "D1", "to": "r", "what": "both"},
        "reveal": {"cells": "F3", "to": "r"},
        "plant": {"cells": "A1", "to": "b", "whose": "r"},
        "stolen-map": {"to": "b", "victim": "r"},
    }.items():
        assert not alerts(make(desk, event, line="Undone", **typed)), event
    copy = imported(exported(campaign))
    assert state(copy) == state(campaign)
    assert briefing(copy, "r").notices == briefing(campaign, "r").notices

    for game in campaign, copy:
        roll_back(game)
        assert state(game) == before
        assert [each.topic for each in briefing(game, "r").notices] == ["rolled-back", "boon"]
        assert [each.topic for each in briefing(game, "b").notices] == ["rolled-back"]


@pytest.mark.parametrize(
    ("event", "typed", "cause"),
    [
        ("boon", {"cells": "B1", "name": "Nothing"}, "must change at least one stat"),
        ("boon", {"cells": "A2:C3", **BLESSING}, "no such unit in those cells"),
        ("boon", {"cells": "B1:", **BLESSING}, "both of its corners"),
        ("boon", {"cells": "B1:Z9", **BLESSING}, "Z9"),
        ("boon", {"cells": "B1 " * 999, **BLESSING}, "too long"),
        (
            "handover",
            {"cells": "D1", "what": "units", "to": "nobody"},
            "Choose a faction for the units",
        ),
        ("handover", {"cells": "A1:C3", "what": "both", "to": "r"}, "Nothing there"),
        ("handover", {"cells": "D1", "to": ""}, "required"),
        ("plant", {"cells": "E2", "to": "r", "whose": "b", "kind": "ship"}, "E2"),
        ("plant", {"cells": "A1:B1", "to": "r", "whose": "b"}, "they have a unit at B1"),
        ("plant", {"cells": "E2", "to": "r", "whose": "r"}, "about its own"),
        ("stolen-map", {"to": "r", "victim": "r"}, "same faction"),
        ("stolen-map", {"to": "r", "victim": "b"}, "nothing newer"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_what_was_typed(desk, campaign, event, typed, cause):
    before = state(campaign)
    page = make(desk, event, line="Hark", **typed)
    [alert] = alerts(page)
    assert cause in alert
    assert page.select_one("[name=line]")["value"] == "Hark"
    assert state(campaign) == before
    assert not campaign.notes.exists()


def test_a_late_faction_gets_its_ground_from_its_own_page(desk, campaign):
    page = desk.press(desk.open("factions"), "Add the faction", name="Latecomers")
    form = desk.visit(page.select_one("a[href*='do=handover']")["href"])
    desk.press(form, "Hand over", cells="C3", reason="They land")
    late = campaign.factions.get(name="Latecomers")
    assert state(campaign).owners[cell(campaign, "C3")] == late.mark
