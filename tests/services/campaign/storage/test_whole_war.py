"""The rules from §9 on, through the database, rollbacks, exports and copies."""

import json
from dataclasses import fields, replace

import msgspec
import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from hypothesis import given, settings
from hypothesis import strategies as st

from battles.errors import Unreadable
from battles.formats.export.file import Name
from battles.formats.export.unit_records import OrdersRecord, UnitRecord
from battles.models import Campaign, PlayedBy, Topic
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Cell, Terrain
from battles.rules.campaign.day import resolve as adjudicate
from battles.rules.campaign.house import STANDARD
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.places import Place
from battles.rules.campaign.state import Treaty
from battles.rules.campaign.treaties import treaties_from
from battles.rules.campaign.units import Boon, Kind, Stats, Unit
from battles.services.campaign import corrections, extras, phases, rulings
from battles.services.campaign.notes import notify
from battles.services.campaign.queries.history import past_day
from battles.services.campaign.setup import factions, maps, new, undo
from battles.services.campaign.storage.orders import replace_orders
from battles.services.campaign.storage.state import StoredWorld, house_rules
from tests.admin.desk import account
from tests.campaigns import briefing, faction, fresh, live, orders_of, resolve, roll_back, state
from tests.long_campaigns import exported, imported
from tests.services.campaign.storage.whole_war import CASE, whole_war
from tests.services.campaign.test_exports import JUNK, places_in, without_last_entry

pytestmark = pytest.mark.django_db


def edit(campaign, **changes):
    world = StoredWorld(fresh(campaign))
    world.save(replace(world.state, **changes))


def edit_unit(campaign, key, **changes):
    units = state(campaign).units
    edit(campaign, units={**units, key: replace(units[key], **changes)})


def bandits_join(campaign):
    """With a unit and a cell."""
    bandits = factions.add_faction(campaign=campaign, name="Bandits", coins=7, wild=True, by="gm")
    now = {"revision": fresh(campaign).revision, "cell": Cell(5, 0), "reason": "Plot", "by": "gm"}
    corrections.add_unit(faction=bandits, name="B", kind=Kind.ARMY, stats=Stats(1, 1, 1, 1), **now)
    corrections.change_cell(campaign=campaign, terrain=Terrain.LAND, owner=bandits, **now)


@pytest.fixture
def played():
    """On day 3, after a faction has joined and a day was played again."""
    campaign = whole_war()
    edit_unit(campaign, "red", general=4)
    for step in resolve, bandits_join, resolve, roll_back, resolve:
        step(campaign)
    campaign.factions.filter(mark="bandits").update(played_by=PlayedBy.GM)
    return campaign


@pytest.mark.parametrize(("value", "record"), [(Unit, UnitRecord), (Orders, OrdersRecord)])
def test_a_record_has_every_field_of_its_value(value, record):
    assert record.__struct_fields__ == tuple(field.name for field in fields(value))


def test_a_stored_day_goes_as_the_rules_alone_say_and_comes_back():
    campaign = whole_war()
    dawn = state(campaign)
    assert (replace(dawn, sightings={}), orders_of(campaign)) == (
        replace(CASE.state, sightings={}),
        CASE.orders,
    )

    dusk = adjudicate(dawn, CASE.orders, CASE.rules)
    assert dusk.state.met["r"] == {"k"}
    resolve(campaign)
    assert (state(campaign), orders_of(campaign)) == (dusk.state, dusk.standing)
    assert past_day(campaign, 1).dusk[:2] == dusk[:2]

    roll_back(campaign)
    assert (state(campaign), orders_of(campaign)) == (dawn, CASE.orders)


def test_a_briefing_makes_no_more_queries_and_names_only_known_factions():
    counts = []
    for campaign in live(), whole_war():
        with CaptureQueriesContext(connection) as queries:
            blue = briefing(campaign, "b")
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert list(blue.names) == list(blue.colours) == ["r", "b", "g"]
    assert blue.view.offers == {"r": Treaty.PEACE}


def test_every_later_day_is_stored_as_changes(played):
    assert list(played.days.values_list("self_contained", flat=True)) == [True, False, False]


def test_a_plain_day_is_stored_with_no_word_of_the_newer_rules():
    campaign = live()
    resolve(campaign)
    stored = json.dumps([campaign.days.get().record, fresh(campaign).house_rules])
    for key in "boons", "general", "stances", "disbanding", "treaties", "met", "last_day":
        assert f'"{key}"' not in stored


def test_a_faction_that_joined_after_a_rolled_back_day_stays_with_nothing():
    campaign = whole_war()
    dawn = state(campaign)
    resolve(campaign)
    bandits_join(campaign)
    edit(campaign, treaties=treaties_from([("bandits", "r", Treaty.PEACE)]), places={})
    roll_back(campaign)

    assert state(campaign) == replace(
        dawn,
        factions=(*dawn.factions, "bandits"),
        treasury={**dawn.treasury, "bandits": 0},
        sightings={**dawn.sightings, "bandits": {}},
        wild={"k", "bandits"},
    )
    resolve(campaign)
    assert state(imported(exported(campaign))) == state(campaign)


def test_a_hidden_faction_whose_letter_outlives_a_rollback_stays_known():
    campaign = whole_war()
    resolve(campaign)
    kraken = faction(campaign, "k")
    notify(fresh(campaign), faction(campaign, "b"), Topic.LETTER, text="Glub", other=kraken)
    roll_back(campaign)
    assert state(campaign).met == {"b": {"k"}}


def test_an_import_is_the_same_war(played):
    data = exported(played)
    copy = imported(data)
    assert json.loads(data)["version"] == 2
    assert without_last_entry(exported(copy)) == json.loads(data)
    assert faction(copy, "bandits").played_by == PlayedBy.GM
    for step in resolve, roll_back, roll_back, roll_back:
        step(played), step(copy)
        assert (state(copy), orders_of(copy)) == (state(played), orders_of(played))
    assert state(copy).units["red"].general == 4


def ordering(**orders):
    return lambda campaign: replace_orders(StoredWorld(fresh(campaign)), Orders(**orders))


def mountain(campaign):
    board = state(campaign).board
    last_row = (*board.rows[-1][:2], Terrain.MOUNTAINS, *board.rows[-1][3:])
    edit(campaign, board=replace(board, rows=(*board.rows[:-1], last_row)))


NEWER = {
    "treaty": lambda c: edit(c, treaties=treaties_from([("r", "b", Treaty.PEACE)])),
    "place": lambda c: edit(c, places={Cell(0, 0): Place("Mill")}),
    "wild": lambda c: edit(c, wild={"b"}),
    "hidden": lambda c: edit(c, hidden={"b"}),
    "mountain": mountain,
    "boon": lambda c: edit_unit(c, "red", boons=(Boon("Luck", Stats(1), 9),)),
    "general": lambda c: edit_unit(c, "red", general=1),
    "stance": ordering(stances={"r": {"b": Treaty.PEACE}}),
    "disbanding": ordering(disbanding=frozenset(["red"])),
    "rule": lambda c: rulings.set_house_rules(
        campaign=c, rules=replace(STANDARD, gifts=False), by="gm"
    ),
    "late faction": lambda c: factions.add_faction(campaign=c, name="Late", coins=0, by="gm"),
}


@pytest.mark.parametrize("use", NEWER.values(), ids=NEWER)
def test_anything_newer_needs_version_2_even_once_it_is_gone(use):
    campaign = live()
    resolve(campaign)
    assert json.loads(exported(campaign))["version"] == 1
    use(campaign)
    assert json.loads(exported(campaign))["version"] == 2
    for step in resolve, roll_back, roll_back:
        step(campaign)
    rulings.set_house_rules(campaign=campaign, rules=STANDARD, by="gm")
    assert json.loads(exported(campaign))["version"] == 2


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("state.treaties", {"r": {"g": "alliance"}}),
        ("state.treaties", {"r": {"r": "peace"}}),
        ("state.places", [[[9, 9], {"name": "Far"}]]),
        ("state.places", [[[0, 0], {"name": "Pit", "income": -1}]]),
        ("state.hidden", ["nobody"]),
        ("state.met", {"r": ["nobody"]}),
        ("orders.stances", {"r": {"nobody": "peace"}}),
        ("orders.disbanding", ["nobody"]),
        ("rules.last_day", 0),
    ],
)
def test_something_impossible_is_refused_by_its_place(path, value):
    export = json.loads(exported(whole_war()))
    part, key = path.split(".")
    export[part][key] = value
    with pytest.raises(Unreadable, match=path):
        imported(json.dumps(export).encode())


@pytest.mark.slow
def test_an_export_with_any_one_value_spoilt_is_refused_or_plays(played):
    data = exported(played)
    count = len(list(places_in(json.loads(data))))

    @settings(max_examples=40)
    @given(st.integers(0, count - 1), st.sampled_from(JUNK))
    def check(place, junk):
        export = json.loads(data)
        container, key = list(places_in(export))[place]
        container[key] = junk
        with transaction.atomic():
            try:
                copy = imported(json.dumps(export).encode())
            except Unreadable:
                assert Campaign.with_unfinished_imports.count() == 1
            else:
                while copy.days.filter(undone=False).exists():
                    roll_back(copy)
                assert resolve(copy).dusk.state == state(copy)
            transaction.set_rollback(True)

    check()


def test_a_feature_adds_a_list_of_its_own(monkeypatch):
    class Flag(msgspec.Struct):
        name: Name
        cell: Cell

    flags, restored = [], []
    extra = extras.Extra("flags", Flag, lambda _: flags, lambda _, parts: restored.extend(parts))
    for module in "exports", "imports":
        monkeypatch.setattr(f"battles.services.campaign.{module}.EXTRAS", [extra])
    campaign = live()
    assert b"flags" not in exported(campaign)

    flags.append(Flag("Ours", Cell(1, 2)))
    data = exported(campaign)
    imported(data)
    assert (json.loads(data)["version"], restored) == (2, flags)
    with pytest.raises(Unreadable, match="flags"):
        imported(data.replace(b'"cell":[1,2]', b'"cell":[1,20]'))


def test_a_copy_is_of_the_first_dawn_without_those_who_joined_later(played):
    copy = new.copy(source=played, name="Again", placed=True, master=account())
    for what in "factions", "board", "treaties", "places", "wild", "hidden", "met":
        assert getattr(state(copy), what) == getattr(CASE.state, what)
    assert house_rules(copy) == CASE.rules


def test_setting_up_again_keeps_treaties_and_places_in_step_with_the_map_and_factions():
    campaign = whole_war()
    phases.back_to_setup(campaign=campaign, revision=fresh(campaign).revision, by="gm")
    assert state(imported(exported(campaign))) == state(campaign)

    cut = maps.resize(campaign=campaign, width=2, height=4, alphabet=Alphabet.LATIN, by="gm")
    assert not state(campaign).places
    undo.take_back(campaign=campaign, way=cut.way_back, by="gm")
    assert state(campaign).places == CASE.state.places

    factions.remove_faction(faction=faction(campaign, "r"), by="gm")
    assert state(campaign).treaties == treaties_from([("b", "g", Treaty.PEACE)])
