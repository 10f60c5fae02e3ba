"""Who is told of a write: every faction whose view it changed, and none that may not know of it."""

import importlib
import inspect
import pkgutil
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from battles.formats.sheets.maps import read_map
from battles.formats.sheets.rosters import read_roster
from battles.formats.underlay import read_picture
from battles.models import AtDeadline, Campaign, PlayedBy
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Cell, Terrain
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.places import Place
from battles.rules.campaign.state import Treaty
from battles.rules.campaign.units import Kind, Stat, Stats
from battles.rules.mapmaking.chart import Landscape
from battles.services import campaign as services
from battles.services.campaign import (
    boons,
    corrections,
    days,
    deadlines,
    generals,
    gifts,
    handover,
    links,
    messages,
    orders,
    phases,
    places,
    public_screen,
    rulings,
    schedule,
    sight,
    treaties,
    underlay,
    written_orders,
)
from battles.services.campaign.live_events import Telling
from battles.services.campaign.setup import details, factions, imports, maps, roles, undo, units
from tests import drafts
from tests.admin.desk import account, ask, march
from tests.campaigns import briefing, faction, fresh, live, resolve, seat
from tests.pictures import halves, saved
from tests.views.campaign.council import bind

NOBODY, RED, BLUE, BOTH = "", "r", "b", "rb"
HOUR = timedelta(hours=1)
LEVY = {"name": "Levy", "kind": Kind.ARMY, "stats": Stats(1, 1, 1, 1)}
BLESSING = {"units": {"blue"}, "name": "Blessing", "stats": Stats(attack=1), "until": 1}


def running():
    campaign = live()
    campaign.masters.add(account("first"), account("second"))
    account("third")
    return campaign


def drafted():
    """Its marks are `red` and `blue`. Red has one unit on the map, and one to place."""
    campaign = drafts.shores(account())
    drafts.enrol(campaign, "red", "Guard", "A1")
    drafts.enrol(campaign, "red", "Reserve")
    return campaign


def after(*steps, start=running):
    def prepare():
        campaign = start()
        for step in steps:
            step(campaign)
        return campaign

    return prepare


def having(**columns):
    return lambda campaign: Campaign.objects.filter(pk=campaign.pk).update(**columns)


def deadline_in(time, at_deadline=AtDeadline.LOCK):
    def step(campaign):
        moment = timezone.now() + time
        having(at_deadline=at_deadline, deadline=moment, first_deadline=moment)(campaign)

    return step


def resolved_by_a_fast_clock(campaign):
    resolve(campaign)
    now = timezone.now()
    campaign.journal.update(at=now + 8 * HOUR)
    having(first_deadline=now, day_length=HOUR, deadline=now + 9 * HOUR)(campaign)


def allied(campaign):
    bind(campaign, "r", "b", "alliance")


def all_ready(campaign):
    having(resolve_when_ready=True)(campaign)
    campaign.factions.update(ready=True)


def enlarged(campaign):
    maps.resize(campaign=campaign, width=12, height=12, alphabet=Alphabet.LATIN, by="gm")


def with_a_place(campaign):
    places.name_place(campaign=campaign, cell=Cell(0, 0), place=Place("Ford"), by="gm")


def with_a_picture(campaign):
    underlay.set_underlay(campaign=campaign, picture=read_picture(saved(halves())), by="gm")


def painted(campaign):
    flood = {Cell(2, 0): Terrain.WATER}
    campaign.way = maps.paint(campaign=campaign, terrain=flood, owners={}, by="gm").way_back


def write(service, told, start=running, **arguments):
    return pytest.param(service, told, start, arguments, id=f"{service.__name__}-{told}")


def red(campaign):
    return campaign.factions.first()


def blessed(campaign):
    telling = Telling("gm", "Why")
    boons.give_boon(campaign=campaign, revision=campaign.revision, telling=telling, **BLESSING)


def blue(campaign):
    return campaign.factions.last()


def with_a_general(campaign):
    campaign.general = generals.add_general(seat=seat(campaign, "r"), name="Anna").key


def as_read(campaign):
    return written_orders.draft(campaign=campaign, text="red B2").fingerprint


ANNA = {"start": after(with_a_general), "key": lambda c: c.general}
WRITES = [
    write(orders.order_many, RED, moves={"red": orders.HOLDING}, looks=[("red", [Cell(3, 0)])]),
    write(generals.add_general, RED, name="Anna"),
    write(generals.change_general, RED, **ANNA, name="Anna", given=["red"]),
    write(generals.replace_generals_link, RED, **ANNA),
    write(generals.remove_general, RED, **ANNA),
    write(written_orders.give_written_orders, RED, text="red B2", fingerprint=as_read),
    write(orders.place, RED, drafted, unit="red~2", cell=Cell(1, 0)),
    write(orders.move, RED, unit="red", waypoints=[Cell(3, 0)]),
    write(orders.hold, RED, after(march), unit="red"),
    write(orders.scout, RED, unit="red", cell=Cell(3, 0)),
    write(orders.improve, RED, unit="red", stat=Stat.ATTACK),
    write(orders.raise_unit, RED, name="Levy", kind=Kind.ARMY, cell=Cell(0, 1)),
    write(orders.cancel_purchase, RED, after(ask), number=1),
    write(orders.withhold_upkeep, RED, withhold=True),
    write(orders.set_ready, RED, ready=True),
    write(orders.scout, BOTH, after(allied), unit="red", cell=Cell(3, 0)),
    write(orders.disband, RED, unit="red", disband=True),
    write(treaties.set_stance, BOTH, to="b", stance=Treaty.PEACE),
    write(treaties.set_stance, RED, after(allied), to="b", stance=Treaty.WAR, breaking=True),
    write(treaties.set_treaty, BOTH, other=blue, treaty=Treaty.PEACE),
    write(gifts.give, BOTH, to="b", coins=1),
    write(messages.write, RED, text="Hello"),
    write(messages.write, BOTH, text="Hello", to="b"),
    write(messages.answer, RED, up_to=1, text="Yes"),
    write(messages.answer, NOBODY, up_to=1, text=None),
    write(rulings.set_weather, NOBODY, weather=2),
    write(rulings.set_penalty, NOBODY, unit="red", penalty=1),
    write(rulings.decide, RED, after(ask), number=1, approved=True),
    write(rulings.grant_coins, RED, coins=3),
    write(rulings.send_note, RED, text="Rain"),
    write(rulings.send_note, BOTH, faction=None, text="Rain"),
    write(rulings.set_house_rules, BOTH, rules=HouseRules(unit_price=9)),
    write(corrections.add_unit, RED, cell=Cell(4, 0), **LEVY),
    write(corrections.change_unit, BLUE, unit="blue", cell=Cell(2, 0), wounded=0, **LEVY),
    write(boons.give_boon, BLUE, **BLESSING),
    write(boons.end_boon, BLUE, after(blessed), units={"blue"}, name="Blessing"),
    write(handover.hand_over, BOTH, cells=[Cell(3, 0)], to=red, land=True, units=True),
    write(sight.show_cells, BLUE, cells=[Cell(1, 0)], to=blue),
    write(
        sight.plant_sighting,
        BLUE,
        cells=[Cell(0, 0)],
        to=blue,
        whose=red,
        kind=Kind.ARMY,
        owner=None,
    ),
    write(sight.give_stolen_map, BLUE, after(resolve), to=blue, victim=red),
    write(corrections.remove_unit, BLUE, unit="keep"),
    write(corrections.change_cell, BLUE, cell=Cell(4, 1), terrain=Terrain.LAND, owner=None),
    write(corrections.change_cell, BOTH, cell=Cell(4, 1), terrain=Terrain.WATER, owner=blue),
    write(places.name_place, BOTH, cell=Cell(0, 0), place=Place("Ford")),
    write(places.remove_place, BOTH, after(with_a_place), cell=Cell(0, 0)),
    write(underlay.set_underlay, BOTH, picture=read_picture(saved(halves()))),
    write(underlay.remove_underlay, BOTH, after(with_a_picture)),
    write(days.resolve_day, BOTH),
    write(days.roll_back, BOTH, after(resolve)),
    write(deadlines.keep_time, BOTH, after(deadline_in(-HOUR))),
    write(deadlines.keep_time, BOTH, after(deadline_in(-HOUR, AtDeadline.RESOLVE))),
    write(deadlines.resolve_if_all_ready, BOTH, after(all_ready)),
    write(
        schedule.set_schedule,
        BOTH,
        at_deadline=AtDeadline.LOCK,
        deadline=lambda campaign: timezone.now() + HOUR,
        day_length=HOUR,
        time_zone="UTC",
        resolve_when_ready=False,
    ),
    write(schedule.extend, BOTH, after(deadline_in(HOUR)), extra=HOUR),
    write(schedule.correct_deadline, BOTH, after(resolved_by_a_fast_clock)),
    write(schedule.pause, BOTH),
    write(schedule.resume, BOTH, after(lambda c: schedule.pause(campaign=c, by="gm"))),
    write(public_screen.switch_on, NOBODY),
    write(public_screen.replace_screen_link, NOBODY),
    write(public_screen.publish, NOBODY, text="A feast"),
    write(public_screen.take_down, NOBODY, bulletin=1),
    write(public_screen.publish_rumour, NOBODY, after(march, resolve), battle=1, text="Smoke"),
    write(public_screen.pass_over, NOBODY, after(march, resolve), battle=None),
    write(links.replace_link, NOBODY),
    write(links.note_cards, NOBODY, address="http://192.168.1.5", faction="", only_first=False),
    write(phases.start, BOTH, after(lambda c: c.units.last().delete(), start=drafted)),
    write(phases.back_to_setup, BOTH),
    write(phases.end, BOTH),
    write(phases.reveal, BOTH, after(having(phase="ended"))),
    write(phases.reopen, BOTH, after(having(phase="ended"))),
    write(details.change_details, BOTH, name="Spring"),
    write(details.add_master, NOBODY, username="third"),
    write(details.remove_master, NOBODY, username="second"),
    write(factions.add_faction, BOTH, drafted, name="Green", coins=0),
    write(factions.add_faction, BOTH, name="Green", coins=0, wild=True),
    write(factions.add_faction, NOBODY, name="Green", coins=0, hidden=True),
    write(roles.set_role, NOBODY, played_by=PlayedBy.GM, wild=False, hidden=False),
    write(roles.set_role, RED, played_by=PlayedBy.PLAYERS, wild=True, hidden=False),
    write(factions.fill_up_to, BOTH, drafted, count=3),
    write(factions.change_faction, BOTH, name="Sea", colour=9),
    write(factions.change_faction, RED, drafted, name="Red", colour=0, coins=7),
    write(factions.remove_faction, RED, drafted, faction=blue),
    write(imports.import_map, BOTH, drafted, sheet=lambda c: read_map("land Red,land Blue")),
    write(
        imports.import_roster,
        BLUE,
        drafted,
        rows=lambda c: read_roster(drafts.HEADINGS + "Spy,Blue,army,1,1,1,1,D1"),
        replacing=False,
    ),
    write(maps.paint, BOTH, drafted, terrain={Cell(2, 0): Terrain.FOREST}, owners={}),
    write(maps.resize, BOTH, drafted, width=6, height=6, alphabet=Alphabet.LATIN),
    write(
        maps.generate,
        BOTH,
        after(enlarged, start=drafted),
        factions=2,
        landscape=Landscape.MAINLAND,
        seed=1,
    ),
    write(undo.take_back, BOTH, after(painted, start=drafted), way=lambda c: c.way),
    write(
        units.add_unit,
        BLUE,
        drafted,
        factions=lambda c: [blue(c)],
        recruit=lambda c: drafts.recruit(c, "Spy", "B1"),
    ),
    write(
        units.change_unit,
        RED,
        drafted,
        unit="red~1",
        recruit=lambda c: drafts.recruit(c, "Watch", "D1"),
    ),
    write(units.remove_unit, RED, drafted, unit="red~1"),
    write(units.place_the_rest, RED, drafted),
]

# They make or delete a whole campaign, only read, or wrap one of the writes above.
EXEMPT = {
    *("create", "copy", "try_demo", "found", "found_demo", "import_campaign", "delete_campaign"),
    *("unfinished_import", "finish_import", "admit", "preview", "draft"),
}


def usual_arguments(campaign):
    """What red, or a GM dealing with red, would send from a page opened just now."""
    now = fresh(campaign)
    red = faction(campaign, campaign.factions.first().mark)
    return {
        "campaign": now,
        "revision": now.revision,
        "faction": red,
        "by": "gm",
        "reason": "Why",
        "telling": Telling("gm", "Why"),
        "seat": seat(campaign, red.mark),
        "serial": red.serial,
    }


def views(campaign):
    return {each.mark: briefing(campaign, each.mark) for each in campaign.factions.all()}


@pytest.mark.django_db
@pytest.mark.parametrize(("service", "told", "start", "arguments"), WRITES)
def test_a_revision_rises_for_those_whose_view_changed_and_no_others(
    service, told, start, arguments
):
    campaign = start()
    wanted = inspect.signature(service).parameters
    usual = {name: each for name, each in usual_arguments(campaign).items() if name in wanted}
    given = {name: each(campaign) if callable(each) else each for name, each in arguments.items()}
    before, changes = views(campaign), fresh(campaign).changes

    service(**usual | given)

    both = [(old, new) for mark, new in views(campaign).items() if (old := before.get(mark))]
    risen = {old.view.faction for old, new in both if new.signal > old.signal}
    changed = {old.view.faction for old, new in both if replace(new, signal=old.signal) != old}
    assert changed <= risen
    assert {mark[0] for mark in risen} == set(told)
    assert fresh(campaign).changes > changes, "the desk hears of every write"


def test_every_write_service_is_listed():
    """A service is a public function that takes keywords only."""
    names = pkgutil.walk_packages(services.__path__, f"{services.__name__}.")
    modules = [importlib.import_module(each.name) for each in names]
    found = {
        function
        for module in modules
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__ == module.__name__ and name[0] != "_" and name not in EXEMPT
        if function.__code__.co_kwonlyargcount and not function.__code__.co_argcount
    }
    assert found == {each.values[0] for each in WRITES}
