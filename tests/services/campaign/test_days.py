from dataclasses import replace
from pathlib import Path

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from battles.errors import Refusal, Stale
from battles.formats.cases import read_case
from battles.formats.export.records import events_from_json
from battles.models import Order, Progress, Topic
from battles.rules.campaign.day import resolve as resolve_purely
from battles.rules.campaign.orders import Means
from battles.rules.campaign.units import Kind, Stat
from battles.services.campaign import days, orders, rulings
from tests.campaigns import (
    briefing,
    cell,
    faction,
    fresh,
    large_case,
    live,
    orders_of,
    resolve,
    roll_back,
    seat,
    state,
)

pytestmark = pytest.mark.django_db

CASES = sorted((Path(__file__).parents[2] / "cases").glob("**/*.toml"))


def march(campaign, mark, unit, *cells):
    waypoints = [cell(campaign, name) for name in cells]
    return orders.move(seat=seat(campaign, mark), unit=unit, waypoints=waypoints)


def test_there_are_cases_to_play():
    assert len(CASES) >= 25


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_the_database_plays_a_case_as_the_rules_do_and_takes_it_back(path):
    case = read_case(path.read_bytes())
    expected = resolve_purely(case.state, case.orders, case.rules)
    campaign = live(path.read_text(encoding="utf-8"))
    before = state(campaign), orders_of(campaign)

    resolve(campaign)

    assert state(campaign) == expected.state
    assert list(state(campaign).units) == list(expected.state.units)
    assert orders_of(campaign).moves == expected.standing.moves
    assert events_from_json(campaign.days.get().events) == list(expected.events)

    roll_back(campaign)

    assert (state(campaign), orders_of(campaign)) == before
    assert list(state(campaign).units) == list(before[0].units)


def test_a_preview_writes_nothing_and_resolve_does_what_it_showed():
    campaign = live()
    march(campaign, "r", "red", "D1")
    with CaptureQueriesContext(connection) as queries:
        preview = days.preview(campaign=campaign)
    assert {query["sql"].split()[0] for query in queries} <= {"SELECT", "SAVEPOINT", "RELEASE"}

    done = days.resolve_day(campaign=campaign, revision=0, fingerprint=preview.fingerprint)
    assert done.dusk == preview.dusk


@pytest.mark.parametrize(
    "change",
    [
        lambda c: march(c, "b", "blue", "E1"),
        lambda c: orders.withhold_upkeep(seat=seat(c, "b"), withhold=True),
        lambda c: rulings.set_weather(campaign=c, revision=0, weather=1, by="gm"),
        lambda c: rulings.grant_coins(faction=faction(c, "r"), coins=1, reason="won", by="gm"),
    ],
)
def test_resolve_refuses_a_preview_that_is_out_of_date(change):
    campaign = live()
    fingerprint = days.preview(campaign=campaign).fingerprint
    change(campaign)
    with pytest.raises(Stale, match="changed since the preview"):
        days.resolve_day(campaign=campaign, revision=0, fingerprint=fingerprint)
    assert fresh(campaign).day == 1


def test_scouting_and_getting_ready_do_not_spoil_a_preview():
    campaign = live()
    fingerprint = days.preview(campaign=campaign).fingerprint
    orders.scout(seat=seat(campaign, "r"), unit="red", cell=cell(campaign, "D1"))
    orders.set_ready(seat=seat(campaign, "r"), ready=True)
    assert days.preview(campaign=campaign).fingerprint == fingerprint


def test_resolve_pressed_twice_is_one_day_and_one_upkeep():
    campaign = live()
    orders.raise_unit(seat=seat(campaign, "b"), name="n", kind=Kind.ARMY, cell=cell(campaign, "F1"))
    resolve(campaign)
    days.resolve_day(campaign=campaign, revision=1)
    with pytest.raises(Stale):
        days.resolve_day(campaign=campaign, revision=1)
    assert (fresh(campaign).day, state(campaign).treasury["b"]) == (3, 9)


def test_a_failure_midway_changes_nothing_and_says_why():
    campaign = live()
    march(campaign, "r", "red", "C1")
    Order.objects.update(route=[[2, 0], [40, 40]])
    before = state(campaign)
    with pytest.raises(days.ResolverFailed, match="IndexError"):
        resolve(campaign)
    assert state(campaign) == before
    assert not campaign.days.exists()


def test_orders_that_are_not_marked_ready_count_and_a_long_march_goes_on():
    campaign = live()
    march(campaign, "r", "red", "B2", "A3", "B3")
    assert [faction(campaign, mark).progress for mark in "rb"] == [Progress.SAVED, Progress.NONE]
    resolve(campaign)
    assert faction(campaign, "r").progress == Progress.NONE
    assert state(campaign).units["red"].cell == cell(campaign, "A3")
    resolve(campaign)
    assert state(campaign).units["red"].cell == cell(campaign, "B3")


def test_rolling_back_to_day_one_restores_each_dawn_and_tells_the_players():
    campaign = live()
    campaign.units.filter(key="blue").update(defence=1)

    def snapshot():
        progress = [faction(campaign, mark).progress for mark in "rb"]
        return state(campaign), orders_of(campaign), progress

    orders.scout(seat=seat(campaign, "r"), unit="red", cell=cell(campaign, "F3"))
    march(campaign, "r", "red", "D1")
    orders.set_ready(seat=seat(campaign, "r"), ready=True)
    rulings.set_penalty(campaign=campaign, revision=0, unit="blue", penalty=2, reason="mud", by="")
    first = snapshot()
    resolve(campaign)
    assert "blue" not in state(campaign).units
    assert state(campaign).owners[cell(campaign, "D1")] == "r"

    red = seat(campaign, "r")
    orders.raise_unit(seat=red, name="n", kind=Kind.FORT, cell=cell(campaign, "A1"))
    orders.improve(seat=red, unit="red", stat=Stat.SPEED, means=Means.AGITATION, deed="x")
    second = snapshot()
    resolve(campaign)
    assert "r~1" in state(campaign).units

    assert roll_back(campaign) == 2
    assert snapshot() == second
    assert roll_back(campaign) == 1
    assert snapshot() == first
    with pytest.raises(Refusal, match="none to roll back"):
        roll_back(campaign)
    notices = briefing(campaign, "b").notices
    assert [(n.topic, n.day) for n in notices] == [(Topic.ROLLED_BACK, 1), (Topic.ROLLED_BACK, 2)]
    assert campaign.days.filter(undone=True).count() == 2


def test_a_form_from_before_a_rollback_is_stale_though_the_day_is_the_same():
    campaign = live()
    old = seat(campaign, "r")
    resolve(campaign)
    roll_back(campaign)
    with pytest.raises(Stale):
        orders.hold(seat=old, unit="red")


def test_an_undecided_deed_waits_for_the_gm():
    campaign = live()
    ask = {"unit": "red", "stat": Stat.ATTACK, "means": Means.DIPLOMACY, "deed": "A wedding"}
    orders.improve(seat=seat(campaign, "r"), **ask)
    [asked] = orders_of(campaign).improvements
    resolve(campaign)
    assert orders_of(campaign).improvements == (asked,)

    red = faction(campaign, "r")
    rulings.decide(faction=red, revision=1, number=1, approved=True, points=2, by="gm")
    assert orders_of(campaign).improvements == (replace(asked, approved=True, points=2),)
    resolve(campaign)
    assert state(campaign).units["red"].stats.attack == 7


def test_resolving_makes_no_query_for_each_unit_or_cell():
    """SQLite takes a bulk insert in batches, so only those grow."""

    def queries(units):
        campaign = live(large_case(units=units, side=30, factions=4))
        with CaptureQueriesContext(connection) as made:
            resolve(campaign)
        return [query["sql"] for query in made]

    few, many = queries(40), queries(400)
    assert len(many) <= len(few) + 400 / 20
