import pytest

from battles.errors import Refusal
from battles.models import Topic
from battles.rules.campaign.board import Terrain
from battles.rules.campaign.units import Kind, Stats
from battles.services.campaign import corrections, orders
from tests.campaigns import (
    briefing,
    cell,
    faction,
    live,
    orders_of,
    resolve,
    roll_back,
    seat,
    state,
)

pytestmark = pytest.mark.django_db

GM = {"revision": 0, "reason": "a slip", "by": "gm"}


@pytest.fixture
def campaign():
    return live()


def change_blue(campaign, at="D1", **changes):
    unit = {"name": "blue", "kind": Kind.ARMY, "stats": Stats(2, 20, 1, 1), "wounded": 0}
    corrections.change_unit(
        campaign=campaign, unit="blue", cell=cell(campaign, at), **GM | unit | changes
    )


def change_cell(campaign, at, terrain=Terrain.LAND, owner=None):
    owner = owner and faction(campaign, owner)
    corrections.change_cell(
        campaign=campaign, cell=cell(campaign, at), terrain=terrain, owner=owner, **GM
    )


def test_an_edit_is_journalled_and_told_to_the_owner_alone(campaign):
    before = briefing(campaign, "r")
    orders.move(seat=seat(campaign, "b"), unit="blue", waypoints=[cell(campaign, "E1")])
    change_blue(campaign, "A3")
    corrections.add_unit(
        faction=faction(campaign, "b"),
        name="new",
        kind=Kind.FORT,
        stats=Stats(0, 3, 0, 0),
        cell=cell(campaign, "A3"),
        **GM,
    )
    corrections.remove_unit(campaign=campaign, unit="keep", **GM)
    change_cell(campaign, "F1")

    assert briefing(campaign, "r") == before
    assert list(state(campaign).units) == ["red", "boat", "blue", "b~1"]
    assert orders_of(campaign).moves == {}
    entry = campaign.journal.all()[1]
    assert (entry.by, entry.reason, entry.changes) == ("gm", "a slip", {"cell": ["D1", "A3"]})
    notices = briefing(campaign, "b").notices
    assert [(n.topic, n.text) for n in notices] == [
        (Topic.UNIT, n) for n in ["keep", "new", "blue"]
    ]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"at": "B1"}, "taken by red"),
        ({"at": "C4"}, "C4 is water"),
        ({"stats": Stats(0, 1, 1, 1)}, "least attack"),
        ({"stats": Stats(1, 1000, 1, 1)}, "most defence"),
        ({"reason": " "}, "blank"),
        ({"name": "n" * 41}, "too long"),
        ({"revision": 7}, "moved on"),
    ],
)
def test_an_edit_cannot_break_a_rule(campaign, changes, cause):
    before = state(campaign)
    with pytest.raises(Refusal, match=cause):
        change_blue(campaign, **changes)
    assert state(campaign) == before


def test_a_faction_hears_who_got_its_cell_and_no_more(campaign):
    change_cell(campaign, "A1", owner="b")
    assert briefing(campaign, "r").view.owners[cell(campaign, "A1")] == "b"
    before = briefing(campaign, "r")
    change_cell(campaign, "A1", owner=None)
    assert briefing(campaign, "r") == before


def test_a_flood_drops_the_routes_across_it_and_never_drowns_a_unit(campaign):
    orders.move(seat=seat(campaign, "r"), unit="red", waypoints=[cell(campaign, "C1")])
    with pytest.raises(Refusal, match="B1 is water"):
        change_cell(campaign, "B1", Terrain.WATER)
    change_cell(campaign, "C1", Terrain.WATER)
    assert orders_of(campaign).moves == {}
    assert briefing(campaign, "r").notices[0].text == "red"


def test_a_player_who_has_just_read_the_map_sees_it_change(campaign):
    c1 = cell(campaign, "C1")
    assert briefing(campaign, "b").view.board.terrain(c1) is Terrain.LAND
    change_cell(campaign, "C1", Terrain.FOREST)
    assert briefing(campaign, "b").view.board.terrain(c1) is Terrain.FOREST


def test_a_rollback_takes_back_a_flood_and_the_ship_that_came_with_it(campaign):
    before = state(campaign)
    resolve(campaign)
    later, c1 = GM | {"revision": 1}, cell(campaign, "C1")
    corrections.change_cell(campaign=campaign, cell=c1, terrain=Terrain.WATER, owner=None, **later)
    ship = {"name": "ark", "kind": Kind.SHIP, "stats": Stats(1, 1, 1, 1), "cell": c1}
    corrections.add_unit(faction=faction(campaign, "r"), **ship, **later)
    roll_back(campaign)
    assert state(campaign) == before
