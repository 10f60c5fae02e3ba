import pytest

from battles.errors import Refusal
from battles.formats.sheets.rosters import read_roster
from battles.models import VirtualUnit
from battles.rules.campaign.limits import MAX_UNITS
from battles.rules.campaign.units import Kind, Stats
from battles.services.campaign import orders, phases
from battles.services.campaign.setup import units
from battles.services.campaign.setup.imports import import_roster
from tests.campaigns import briefing, cell, faction, resolve, seat, state
from tests.drafts import HEADINGS, cells_of_units, enrol, recruit, start


def load(campaign, lines, replacing=False):
    rows = read_roster(HEADINGS + lines)
    import_roster(campaign=campaign, rows=rows, replacing=replacing, by="gm")


def change(campaign, key, new):
    units.change_unit(campaign=campaign, unit=key, recruit=new, by="gm")


def test_keys_are_each_factions_own_and_never_given_twice(campaign):
    keys = [enrol(campaign, mark, "Guard") for mark in ["red", "blue", "red"]]
    units.remove_unit(campaign=campaign, unit=keys[-1], by="gm")
    assert [*keys, enrol(campaign, "red", "Guard")] == ["red~1", "blue~1", "red~2", "red~3"]
    assert [row.age for row in campaign.units.all()] == [0, 1, 2]


def test_one_unit_is_added_to_each_faction(campaign):
    form = {"recruit": recruit(campaign, "Guard"), "by": "gm"}
    units.add_unit(campaign=campaign, factions=list(campaign.factions.all()), **form)
    assert [row.key for row in campaign.units.all()] == ["red~1", "blue~1"]


def test_nothing_done_to_one_factions_units_reaches_another(campaign):
    before = briefing(campaign, "blue")
    key = enrol(campaign, "red", "Spy", "E1")
    change(campaign, key, recruit(campaign, "Mole", "D1"))
    load(campaign, "Guard,Red,army,1,1,1,1,")
    units.place_the_rest(campaign=campaign, by="gm")
    red = briefing(campaign, "red").signal
    units.remove_unit(campaign=campaign, unit=key, by="gm")
    assert briefing(campaign, "red").signal > red
    assert briefing(campaign, "blue") == before


@pytest.mark.parametrize(
    ("mark", "kind", "at", "cause"),
    [
        ("red", Kind.ARMY, "A4", "A4 is water"),
        ("red", Kind.SHIP, "A2", "A2 is land"),
        ("red", Kind.MACHINE, "A1", "taken by Guard"),
        ("blue", Kind.FORT, "A1", "taken by Guard"),
    ],
)
def test_a_unit_goes_only_where_it_can_stand(campaign, mark, kind, at, cause):
    enrol(campaign, "red", "Guard", "A1")
    logged = campaign.journal.count()
    with pytest.raises(Refusal, match=cause):
        enrol(campaign, mark, "Other", at, kind)
    assert (campaign.units.count(), campaign.journal.count()) == (1, logged)


def test_stats_keep_to_the_rules(campaign):
    key = enrol(campaign, "red", "Guard")
    for stats in Stats(0, 1, 1, 1), Stats(1, 1000, 1, 1):
        with pytest.raises(Refusal):
            change(campaign, key, recruit(campaign, "Guard")._replace(stats=stats))


def test_there_are_at_most_2000(campaign):
    owner = {"campaign": campaign, "faction": faction(campaign, "red"), "kind": "fort"}
    rows = (VirtualUnit(key=n, **owner, **Stats()._asdict()) for n in range(MAX_UNITS))
    VirtualUnit.objects.bulk_create(rows)
    with pytest.raises(Refusal, match="2000 units"):
        enrol(campaign, "blue", "One more")


def test_a_unit_cannot_become_a_kind_that_cannot_stand_on_its_cell(campaign):
    key = enrol(campaign, "red", "Guard")
    orders.place(seat=seat(campaign, "red"), unit=key, cell=cell(campaign, "B2"))
    change(campaign, key, recruit(campaign, "Old Guard", "B2"))
    assert cells_of_units(campaign) == {"Old Guard": "B2"}
    with pytest.raises(Refusal, match="B2 is forest"):
        change(campaign, key, recruit(campaign, "Old Guard", "B2", Kind.SHIP))


def test_the_gm_settles_a_cell_that_two_factions_chose(campaign):
    for mark in "red", "blue":
        key = enrol(campaign, mark, mark, kind=Kind.SHIP)
        orders.place(seat=seat(campaign, mark), unit=key, cell=cell(campaign, "C4"))
    assert len(phases.blockers(campaign)) == 1
    change(campaign, key, recruit(campaign, "blue", "E4", Kind.SHIP))
    start(campaign)
    resolve(campaign)
    assert state(campaign).day == 2


def test_the_rest_are_placed_at_home_while_there_is_room(campaign):
    enrol(campaign, "red", "Kept", "C1")
    load(campaign, "Army,Red,army,1,1,1,1\n" * 7 + "Fort,Red,fort,0,1,0,0\nShip,Red,ship,1,1,1,1")
    assert units.place_the_rest(campaign=campaign, by="gm") == 1
    world = state(campaign)
    assert [u.name for u in world.units.values() if not world.is_home_ground("red", u.cell)] == [
        "Kept"
    ]
    assert phases.blockers(campaign) == ["Army (Red) has not been placed."]


def test_a_roster_is_imported_with_its_new_factions(campaign):
    load(campaign, "Guard,RED,army,5,8,3,2,b 2\nElves,Green,army,1,1,1,1,")
    assert cells_of_units(campaign) == {"Guard": "B2", "Elves": None}
    assert [row.key for row in campaign.units.all()] == ["red~1", "green~1"]


def test_a_long_roster_makes_no_query_for_each_unit(campaign, django_assert_max_num_queries):
    with django_assert_max_num_queries(45):
        load(campaign, "Guard,Red,army,1,1,1,1\n" * 100)
    assert enrol(campaign, "red", "Last") == "red~101"


def test_a_roster_may_replace_the_units_of_the_factions_that_it_names(campaign):
    enrol(campaign, "red", "Old", "A1")
    enrol(campaign, "blue", "Other", "E1")
    load(campaign, "New,Red,army,1,1,1,1,A1", replacing=True)
    assert cells_of_units(campaign) == {"Other": "E1", "New": "A1"}


@pytest.mark.parametrize(("at", "cause"), [("A1", "taken"), ("A4", "water"), ("Z9", "off the map")])
def test_a_wrong_row_is_named_and_nothing_is_imported(campaign, at, cause):
    with pytest.raises(Refusal, match=f"Cell H3: {at} .*{cause}"):
        load(campaign, f"Guard,Green,army,1,1,1,1,A1\nOther,Red,army,1,1,1,1,{at}")
    assert (campaign.units.count(), campaign.factions.count()) == (0, 2)
