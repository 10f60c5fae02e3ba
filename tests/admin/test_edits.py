"""Two GMs have one form open. Neither undoes the other."""

from collections.abc import Callable
from typing import NamedTuple

import pytest

from tests.admin.desk import Desk, account, alerts, every_row, fields_of
from tests.campaigns import fresh, live, state
from tests.drafts import enrol, shores


class Edited(NamedTuple):
    open: Callable
    button: str
    first: dict  # one GM's edit
    second: dict  # the other's, of another field
    rival: dict  # or of the same field
    told: str  # how the first's edit is then named
    running: bool = True
    always: dict = {}


def red(desk):
    return desk.open("correct_unit", desk.campaign.units.get(key="red").pk)


WHY = {"reason": "Why"}
FORMS = {
    "a unit": Edited(
        red, "Save the unit", {"cell": "C2"}, {"name": "Guard"}, {"cell": "A2"}, "C2", always=WHY
    ),
    "a unit's stats": Edited(
        red, "Save the unit", {"attack": "9"}, {"speed": "3"}, {"attack": "8"}, "9", always=WHY
    ),
    "a cell": Edited(
        lambda desk: desk.open("edit_cell", cell="A1"),
        "Save",
        {"terrain": "forest"},
        {"owner": ""},
        {"terrain": "water"},
        "forest",
        always=WHY,
    ),
    "a unit before day 1": Edited(
        lambda desk: desk.open("unit", "red~1"),
        "Save",
        {"kind": "machine"},
        {"cell": ""},
        {"kind": "fort"},
        "machine",
        False,
    ),
    "a faction": Edited(
        lambda desk: desk.open("factions"),
        "Save",
        {"colour": "4"},
        {"coins": "7"},
        {"colour": "5"},
        "green",
        False,
    ),
    "house rules": Edited(
        lambda desk: desk.open("rules"),
        "Save",
        {"upkeep": "3", "public_borders": "on"},
        {"forest_speed": "-2"},
        {"upkeep": "4"},
        "3",
    ),
    "deadlines": Edited(
        lambda desk: desk.open("clock"),
        "Save",
        {"span": "hours"},
        {"resolve_when_ready": "on"},
        {"day_length": "2", "span": "days"},
        "1 (hours)",
    ),
    "details": Edited(
        lambda desk: desk.open("details"),
        "Save",
        {"alphabet": "cyrillic", "width": "9"},
        {"name": "Autumn"},
        {"width": "8"},
        "9",
        False,
    ),
}


@pytest.fixture(params=FORMS.values(), ids=FORMS)
def edited(request):
    return request.param


@pytest.fixture
def late(db, edited):
    """The second GM's desk, and their page from before the first GM's edit."""
    if edited.running:
        campaign = live()
    else:
        enrol(campaign := shores(account("founder")), "red", "Guard", "A1")
    first, second = Desk(campaign, "first"), Desk(campaign, "second")
    page = edited.open(second)
    assert not alerts(
        first.press(edited.open(first), edited.button, **edited.first, **edited.always)
    )
    return second, page


def stored(desk, edited):
    return fields_of(edited.open(desk), edited.button).items()


def test_edits_of_different_fields_both_hold(edited, late):
    desk, page = late
    assert not alerts(desk.press(page, edited.button, **edited.second, **edited.always))
    assert stored(desk, edited) >= (edited.first | edited.second).items()


def test_the_second_to_edit_a_field_is_told_and_may_insist(edited, late):
    desk, page = late
    before = every_row()
    page = desk.press(page, edited.button, **edited.rival, **edited.always)
    (alert,) = [each for each in alerts(page) if "meanwhile" in each]
    assert f"“{edited.told}”" in alert
    assert every_row() == before
    assert not alerts(desk.press(page, edited.button))
    assert stored(desk, edited) >= (edited.first | edited.rival).items()


def test_a_script_that_sends_no_record_of_the_page_sets_every_field(db):
    desk = Desk(campaign := live())
    form = {"revision": fresh(campaign).revision, "terrain": "forest", "owner": "", **WHY}
    desk.client.post(desk.address("edit_cell") + "?cell=A1", form)
    now = state(campaign)
    assert (now.board.terrain(a1 := now.board.read("A1")), now.owners.get(a1)) == ("forest", None)
