import pytest

from battles.errors import Refusal, Stale
from battles.formats.sheets.maps import read_map
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Cell, Terrain
from battles.rules.mapmaking.chart import Landscape
from battles.services.campaign import orders
from battles.services.campaign.setup import maps
from battles.services.campaign.setup.imports import import_map
from battles.services.transactions import rehearsal
from tests.campaigns import faction, seat, state
from tests.drafts import blank, cells_of_units, drawn, enrol, revisions, start

A1, B1, C1, A2 = Cell(0, 0), Cell(1, 0), Cell(2, 0), Cell(0, 1)


def paint(campaign, terrain=None, owners=None):
    return maps.paint(campaign=campaign, terrain=terrain or {}, owners=owners or {}, by="gm").lifted


def generate(campaign, factions=3, seed=1):
    island = Landscape.ISLAND
    maps.generate(campaign=campaign, factions=factions, landscape=island, seed=seed, by="gm")


def test_painting_changes_only_what_was_touched_and_only_once(campaign):
    before, logged = revisions(campaign), campaign.journal.count()
    for _ in range(2):
        paint(campaign, {A1: Terrain.FOREST}, {B1: None, C1: "blue"})
    assert drawn(campaign)[:2] == ["Tr . .b .b .b", ".r Tr . Tb .b"]
    assert campaign.journal.count() == logged + 1
    assert campaign.journal.last().changes == {"cells": [None, 3]}
    assert revisions(campaign) == {mark: number + 1 for mark, number in before.items()}


@pytest.mark.parametrize("owners", [{Cell(5, 0): "red"}, {Cell(-1, 0): "red"}, {A1: "green"}])
def test_strokes_for_another_map_are_refused_whole(campaign, owners):
    before = drawn(campaign)
    with pytest.raises(Stale):
        paint(campaign, {B1: Terrain.WATER}, owners)
    assert drawn(campaign) == before


def test_a_unit_is_lifted_when_its_ground_is_flooded_or_given_away(campaign):
    for name, at in {"Wet": "A1", "Evicted": "B1", "Abroad": "C1", "Safe": "A2"}.items():
        enrol(campaign, "red", name, at)
    orders.set_ready(seat=seat(campaign, "red"), ready=True)
    lifted = paint(campaign, {A1: Terrain.WATER, A2: Terrain.FOREST}, {B1: "blue", C1: "blue"})
    assert [unit.name for unit in lifted] == ["Wet", "Evicted"]
    assert cells_of_units(campaign) == {"Wet": None, "Evicted": None, "Abroad": "C1", "Safe": "A2"}
    assert not faction(campaign, "red").ready


def test_resizing_keeps_the_top_left(campaign):
    enrol(campaign, "red", "Kept", "B2")
    enrol(campaign, "red", "Cut", "A3")
    maps.resize(campaign=campaign, width=6, height=2, alphabet=Alphabet.CYRILLIC, by="gm")
    assert drawn(campaign) == [".r .r . .b .b .", ".r Tr . Tb .b ."]
    assert cells_of_units(campaign) == {"Kept": "Б2", "Cut": None}
    assert campaign.territories.count() == 12


def test_a_random_map_brings_the_missing_factions_and_is_the_one_rehearsed(gm):
    campaign = blank(gm, width=14, height=14)
    with rehearsal():
        generate(campaign)
        previewed = drawn(campaign)
    assert not campaign.factions.exists()
    assert campaign.journal.count() == 1
    for _ in range(2):
        generate(campaign)
    assert drawn(campaign) == previewed
    assert [each.name for each in campaign.factions.all()] == [
        "Faction 1",
        "Faction 2",
        "Faction 3",
    ]
    assert len({state(campaign).cells_owned(mark) for mark in state(campaign).factions}) == 1


def test_a_map_too_small_to_generate_adds_no_faction(campaign):
    with pytest.raises(Refusal, match="too small"):
        generate(campaign, factions=9)
    assert campaign.factions.count() == 2


def test_an_imported_map_brings_its_size_and_matches_factions_in_any_case(campaign):
    import_map(campaign=campaign, sheet=read_map("лес RED;agua\nland green elves;T blue"), by="gm")
    assert drawn(campaign) == ["Tr ~", ".g Tb"]
    assert [each.name for each in campaign.factions.all()] == ["Red", "Blue", "green elves"]


def test_the_map_is_closed_once_the_campaign_has_started(campaign):
    enrol(campaign, "red", "Guard", "A1")
    start(campaign)
    with pytest.raises(Refusal, match="while the campaign is running"):
        paint(campaign, {B1: Terrain.WATER})
