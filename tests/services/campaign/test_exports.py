import codecs
import io
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from battles.errors import Unreadable
from battles.formats.export import file
from battles.models import AtDeadline, Campaign, Day, Game, JournalEntry
from battles.rules.campaign.corrections import Correction, Particulars
from battles.rules.campaign.knowledge import told_to
from battles.rules.campaign.limits import MAX_UNITS
from battles.rules.campaign.orders import Means
from battles.rules.campaign.units import Kind, Stat, Stats, Unit
from battles.services.campaign import days, orders, phases, rulings
from battles.services.campaign.changes import locked
from battles.services.campaign.exports import export_campaign
from battles.services.campaign.imports import import_campaign, unfinished_import
from battles.services.campaign.notes import notify_of_correction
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
from tests.long_campaigns import exported, imported
from tests.server import ROOT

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


@pytest.fixture(params=[1, 2])
def version(request, monkeypatch):
    """Version 2 is what a campaign that is too large for version 1 gets."""
    if request.param == 2:
        monkeypatch.setattr(file, "MAX_BYTES", 1000)
    return request.param


def without_last_entry(data):
    export = json.loads(data)
    assert export["journal"].pop()["action"] == "imported"
    return export


def test_an_import_is_the_same_game_with_new_links(played, version):
    data = exported(played)
    assert json.loads(data)["version"] == version
    copy = imported(data)
    assert without_last_entry(exported(copy)) == json.loads(data)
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
    data = exported(campaign)
    copy = imported(data)
    assert without_last_entry(exported(copy)) == json.loads(data)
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
    assert len(state(imported(exported(campaign))).units) == MAX_UNITS + 1


def test_an_old_deadline_does_not_resolve_the_import(played):
    then = timezone.now() - timedelta(days=9)
    Campaign.objects.update(at_deadline=AtDeadline.RESOLVE, deadline=then, first_deadline=then)
    assert not fresh(imported(exported(played))).is_overdue


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: codecs.BOM_UTF8 + data,
        lambda data: data.decode().encode("utf-16"),
        lambda data: json.dumps(json.loads(data), indent=2).replace("\n", "\r\n").encode(),
    ],
)
@pytest.mark.usefixtures("version")
def test_an_export_reads_however_it_was_saved(played, resave):
    assert state(imported(resave(exported(played)))) == state(played)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "not a whole Riskweb export"),
        (lambda data: data[:-50], "not a whole Riskweb export"),
        (lambda data: b"[" * 100_000, "not a whole Riskweb export"),
        (lambda data: b'{"a": 1}', "not a Riskweb campaign export"),
        (lambda data: data.replace(b'"version":1', b'"version":3'), "format version 3"),
        (lambda data: data.replace(b'"ship"', b'"army"'), "state.units: A4 is water"),
        (lambda data: data.replace(b'"ship"', b'"raft"'), r"raft.*state\.units\[1\]\.kind"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(played, spoil, cause):
    with pytest.raises(Unreadable, match=cause):
        imported(spoil(exported(played)))
    assert Campaign.objects.count() == 1


def test_version_1_is_written_as_it_always_was():
    data = (ROOT / "tests" / "fixtures" / "export-1.json").read_bytes()
    assert without_last_entry(exported(imported(data))) == json.loads(data)


def test_a_notice_of_a_correction_needs_version_2_and_comes_back_withdrawn_or_not(played):
    for name in "undone", "standing":
        roll_back(played)
        before = Particulars(name, Kind.ARMY, "B1", Stats(1, 2, 3, 4), wounded=0)
        notify_of_correction(fresh(played), faction(played, "r"), Correction(name, before))
    data = exported(played)
    assert json.loads(data)["version"] == 2

    notices = [
        list(each.notes.filter(topic="unit").values_list("correction", "withdrawn"))
        for each in (played, imported(data))
    ]
    assert notices[0] == notices[1]
    assert [withdrawn for _correction, withdrawn in notices[1]] == [True, False]


def test_an_export_is_ascii_so_that_powershell_cannot_garble_it(played):
    Campaign.objects.update(name="Война ⚔ 🐉")
    redirected = exported(played).decode("cp866").replace("\n", "\r\n").encode("utf-16")
    assert imported(redirected).name == "Война ⚔ 🐉"


def test_version_1_is_kept_up_to_the_last_byte_that_can_be_imported(played, monkeypatch):
    data = exported(played)
    monkeypatch.setattr(file, "MAX_BYTES", len(data))
    assert exported(played) == data
    imported(data.decode().replace("\n", "\r\n").encode("utf-16"))

    monkeypatch.setattr(file, "MAX_BYTES", len(data) - 2)
    assert json.loads(exported(played))["version"] == 2
    with pytest.raises(Unreadable, match="larger than 256 MB"):
        imported(data)


def test_a_day_resolved_while_the_clock_was_wrong_comes_back(played):
    then = timezone.now().replace(year=1996)
    Day.objects.update(resolved=then)
    JournalEntry.objects.update(at=then)
    assert imported(exported(played)).days.first().resolved == then


def test_an_import_is_hidden_until_it_is_finished_and_gone_if_it_is_not(played):
    with unfinished_import(file=io.BytesIO(exported(played))) as unfinished:
        assert unfinished.days.count() == 3
        assert list(Campaign.objects.all()) == [played]
    assert (Game.objects.count(), Day.objects.count()) == (1, 3)


def test_what_a_killed_import_left_is_cleared_by_a_later_one(played):
    data = exported(played)
    killed, at_work = imported(data), imported(data)
    long_ago = timezone.now() - timedelta(days=2)
    Campaign.objects.filter(pk=killed.pk).update(importing=True, created=long_ago)
    Campaign.objects.filter(pk=at_work.pk).update(importing=True)
    copy = imported(data)
    assert {game.pk for game in Game.objects.all()} == {played.pk, at_work.pk, copy.pk}


def meanwhile(write):
    """On a connection of its own. It fails if a lock is in its way."""

    def run():
        try:
            write()
        finally:
            connection.close()

    pool = ThreadPoolExecutor(1)
    pool.submit(run).result(timeout=60)
    pool.shutdown()


@pytest.mark.django_db(transaction=True)
def test_an_export_is_of_one_moment_and_holds_up_no_writer(played):
    def play_on(day):
        meanwhile(lambda: resolve(played))

    before = exported(played)
    with export_campaign(played, progress=play_on) as during:
        assert during.read() == before
    assert fresh(played).day == 6


@pytest.mark.django_db(transaction=True)
def test_an_import_lets_other_games_go_on_between_its_days(played):
    def play_on(day):
        meanwhile(lambda: resolve(played))

    copy = import_campaign(file=io.BytesIO(exported(played)), progress=play_on)
    assert (fresh(copy).day, fresh(played).day) == (3, 6)


@pytest.mark.django_db(transaction=True)
def test_a_preview_does_not_wait_for_a_writer(played):
    with locked(played):
        meanwhile(lambda: days.preview(campaign=played))


def places_in(value):
    """Every (container, key) of a JSON value."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


JUNK = [None, True, -1, 0, 1, 4, 60, 2**31, 10**30, "", "b", "red", "\0", "x" * 600, [], {}, [9, 9]]


@pytest.mark.slow
@pytest.mark.usefixtures("version")
def test_an_export_with_any_one_value_spoilt_is_refused_or_plays(played):
    data = exported(played)
    count = len(list(places_in(json.loads(data))))

    @settings(max_examples=200)
    @given(st.integers(0, count - 1), st.sampled_from(JUNK))
    def check(place, junk):
        export = json.loads(data)
        container, key = list(places_in(export))[place]
        container[key] = junk
        with transaction.atomic():
            try:
                copy = imported(json.dumps(export).encode())
            except Unreadable as refusal:
                assert refusal.message  # noqa: PT017
                assert Game.objects.count() == 1
            else:
                events = resolve(copy).dusk.events
                assert FactionReports(faction(copy, "r")).of(3) == told_to("r", events)
                while copy.days.filter(undone=False).exists():
                    roll_back(copy)
                assert briefing(copy, "b").view.faction == "b"
            transaction.set_rollback(True)

    check()
