import codecs
import json
from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from battles.errors import Unreadable
from battles.models import AtDeadline, Campaign
from battles.rules.campaign.limits import MAX_UNITS
from battles.rules.campaign.orders import Means
from battles.rules.campaign.units import Kind, Stat, Stats, Unit
from battles.services.campaign import orders, phases, rulings
from battles.services.campaign.exports import export_campaign, import_campaign
from battles.services.campaign.queries.reports import FactionReports
from battles.services.campaign.storage.state import StoredWorld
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


@pytest.fixture
def played():
    """On day 3, with a battle, a rolled-back day, a note, and orders of every kind."""
    campaign = live(names={"r": "Рыжие", "b": "=1+1"})
    orders.move(seat=seat(campaign, "r"), unit="red", waypoints=[cell(campaign, "D1")])
    for step in resolve, resolve, roll_back, resolve:
        step(campaign)
    red = seat(campaign, "r")
    orders.scout(seat=red, unit="red", cell=cell(campaign, "F3"))
    orders.move(seat=red, unit="red", waypoints=[cell(campaign, "A3")])
    orders.raise_unit(seat=red, name="n", kind=Kind.FORT, cell=cell(campaign, "A1"))
    orders.improve(seat=red, unit="red", stat=Stat.SPEED, means=Means.AGITATION, deed="x")
    rulings.set_penalty(campaign=campaign, revision=4, unit="red", penalty=1, reason="mud", by="gm")
    rulings.send_note(campaign=campaign, faction=red.faction, text="psst", by="gm")
    return campaign


def without_last_entry(data):
    export = json.loads(data)
    assert export["journal"].pop()["action"] == "imported"
    return export


def test_an_import_is_the_same_game_with_new_links(played):
    data = export_campaign(played)
    copy = import_campaign(data=data)
    assert without_last_entry(export_campaign(copy)) == json.loads(data)
    for each in played.factions.all():
        assert each.secret.encode() not in data
        assert each.key.encode() not in data
        assert faction(copy, each.mark).secret != each.secret

    for step in resolve, roll_back, roll_back, roll_back:
        step(played), step(copy)
        assert (state(copy), orders_of(copy)) == (state(played), orders_of(played))


def test_a_campaign_that_has_not_started_comes_back_whole():
    campaign = live()
    phases.back_to_setup(campaign=campaign, revision=0, by="gm")
    campaign.units.filter(key="boat").update(territory=None)
    data = export_campaign(campaign)
    copy = import_campaign(data=data)
    assert without_last_entry(export_campaign(copy)) == json.loads(data)
    assert phases.blockers(copy) == ["boat (r) has not been placed."]


def test_a_campaign_that_play_took_past_the_limit_of_units_comes_back():
    campaign = live(large_case(side=50, units=MAX_UNITS, factions=2))
    world = state(campaign)
    taken = {unit.cell for unit in world.units.values()}
    free = next(
        at for at in world.board if at not in taken and Kind.FORT.stands_on(world.board.terrain(at))
    )
    fort = Unit("extra", "Extra", world.factions[0], Kind.FORT, free, Stats(0, 1, 0, 0))
    StoredWorld(campaign).save(replace(world, units={**world.units, fort.id: fort}))
    assert len(state(import_campaign(data=export_campaign(campaign))).units) == MAX_UNITS + 1


def test_an_old_deadline_does_not_resolve_the_import(played):
    then = timezone.now() - timedelta(days=9)
    Campaign.objects.update(at_deadline=AtDeadline.RESOLVE, deadline=then, first_deadline=then)
    assert not fresh(import_campaign(data=export_campaign(played))).is_overdue


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: codecs.BOM_UTF8 + data,
        lambda data: data.decode().encode("utf-16"),
        lambda data: json.dumps(json.loads(data), indent=2).replace("\n", "\r\n").encode(),
    ],
)
def test_an_export_reads_however_it_was_saved(played, resave):
    assert state(import_campaign(data=resave(export_campaign(played)))) == state(played)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "not a whole Riskweb export"),
        (lambda data: data[:-50], "not a whole Riskweb export"),
        (lambda data: b"[" * 100_000, "not a whole Riskweb export"),
        (lambda data: b'{"a": 1}', "not a Riskweb campaign export"),
        (lambda data: data.replace(b'"version":1', b'"version":2'), "format version 2"),
        (lambda data: data.replace(b'"ship"', b'"army"'), "state.units: A4 is water"),
        (lambda data: data.replace(b'"ship"', b'"raft"'), r"raft.*state\.units\[1\]\.kind"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(played, spoil, cause):
    with pytest.raises(Unreadable, match=cause):
        import_campaign(data=spoil(export_campaign(played)))
    assert Campaign.objects.count() == 1


def places_in(value):
    """Every (container, key) of a JSON value."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


JUNK = [None, True, -1, 0, 1, 4, 60, 2**31, 10**30, "", "b", "red", "\0", "x" * 600, [], {}, [9, 9]]


def test_an_export_with_any_one_value_spoilt_is_refused_or_plays(played):
    data = export_campaign(played)
    count = len(list(places_in(json.loads(data))))

    @settings(max_examples=300)
    @given(st.integers(0, count - 1), st.sampled_from(JUNK))
    def check(place, junk):
        export = json.loads(data)
        container, key = list(places_in(export))[place]
        container[key] = junk
        with transaction.atomic():
            try:
                copy = import_campaign(data=json.dumps(export).encode())
            except Unreadable as refusal:
                assert refusal.message  # noqa: PT017
            else:
                resolve(copy)
                assert FactionReports(faction(copy, "r")).of(3)
                while copy.days.filter(undone=False).exists():
                    roll_back(copy)
                assert briefing(copy, "b").view.faction == "b"
            transaction.set_rollback(True)

    check()
