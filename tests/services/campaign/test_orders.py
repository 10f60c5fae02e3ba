from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from battles.errors import Refusal, Stale
from battles.models import Action
from battles.rules.campaign.orders import Means, Retreat
from battles.rules.campaign.state import Sighted
from battles.rules.campaign.units import Kind, Stat
from battles.services.campaign import days, links, orders
from battles.services.campaign.storage.days import first_day
from tests.campaigns import briefing, cell, faction, fresh, live, orders_of, resolve, seat, state

pytestmark = pytest.mark.django_db


@pytest.fixture
def campaign():
    return live()


def at_once(*calls):
    """What each call returned, or its refusal."""
    start = Barrier(len(calls))

    def attempt(call):
        start.wait()
        try:
            return call()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(attempt, calls))


def refusals(results):
    return sum(isinstance(result, Refusal) for result in results)


def test_a_bad_order_names_its_field_and_leaves_the_saved_one(campaign):
    red = seat(campaign, "r")
    saved = orders.move(seat=red, unit="red", waypoints=[cell(campaign, "A3")])
    with pytest.raises(Refusal, match="A4 is water") as refusal:
        orders.move(seat=red, unit="red", waypoints=[cell(campaign, "A4")])
    assert refusal.value.field == "route"
    with pytest.raises(Refusal, match="only a unit that fought yesterday"):
        orders.move(seat=red, unit="red", waypoints=saved.route, retreat=Retreat.WITH_WOUNDED)
    assert orders_of(campaign).moves == {"red": saved}
    orders.hold(seat=red, unit="red")
    assert orders_of(campaign).moves == {}


@pytest.mark.parametrize("unit", ["blue", "nobody", "\0"])
def test_an_enemy_unit_is_refused_like_one_that_does_not_exist(campaign, unit):
    with pytest.raises(Refusal, match=r"^You have no such unit\.$"):
        orders.hold(seat=seat(campaign, "r"), unit=unit)


def test_yesterdays_form_leaves_today_untouched(campaign):
    yesterday = seat(campaign, "r")
    resolve(campaign)
    with pytest.raises(Stale):
        orders.move(seat=yesterday, unit="red", waypoints=[cell(campaign, "A1")])
    assert orders_of(campaign).moves == {}


def test_a_look_answers_at_once_and_a_resent_one_is_not_spent_twice(campaign):
    for _ in range(3):
        orders.scout(seat=seat(campaign, "r"), unit="red", cell=cell(campaign, "D1"))
    view = briefing(campaign, "r").view
    assert view.sightings[cell(campaign, "D1")].units == (Sighted("b", Kind.ARMY),)
    assert len(view.units["red"].scouted) == 1


def test_purchases_are_numbered_and_cancelled_by_their_own_faction(campaign):
    red = seat(campaign, "r")
    orders.improve(seat=red, unit="red", stat=Stat.ATTACK)
    with pytest.raises(Refusal, match="Too few coins"):
        orders.improve(seat=red, unit="red", stat=Stat.SPEED, points=50)
    orders.improve(seat=red, unit="red", stat=Stat.ATTACK)
    assert [each.number for each in orders_of(campaign).improvements] == [1, 2]
    orders.cancel_purchase(seat=seat(campaign, "b"), number=2)
    orders.cancel_purchase(seat=red, number=1)
    assert [each.number for each in orders_of(campaign).improvements] == [2]


def test_a_deed_must_be_described(campaign):
    with pytest.raises(Refusal) as refusal:
        orders.improve(seat=seat(campaign, "r"), unit="red", stat=Stat.RECON, means=Means.AGITATION)
    assert refusal.value.field == "deed"


def test_an_enemys_doings_move_nothing_of_ours(campaign):
    before, blue = briefing(campaign, "r"), seat(campaign, "b")
    orders.move(seat=blue, unit="blue", waypoints=[cell(campaign, "B1")])
    orders.scout(seat=blue, unit="blue", cell=cell(campaign, "B1"))
    orders.raise_unit(seat=blue, name="n", kind=Kind.ARMY, cell=cell(campaign, "F1"))
    orders.withhold_upkeep(seat=blue, withhold=True)
    orders.set_ready(seat=blue, ready=True)
    links.replace_link(faction=blue.faction, by="gm")
    assert briefing(campaign, "r") == before


def test_an_order_under_a_replaced_link_is_refused(campaign):
    old = seat(campaign, "r")
    links.replace_link(faction=faction(campaign, "r"), by="gm")
    with pytest.raises(Refusal, match="link has been replaced"):
        orders.hold(seat=old, unit="red")


def test_the_gms_order_for_a_faction_is_journalled(campaign):
    orders.hold(seat=seat(campaign, "r", gm="gm"), unit="red")
    entry = campaign.journal.last()
    assert (entry.action, entry.by, entry.subject) == (Action.ORDERED, "gm", "r")


@pytest.mark.django_db(transaction=True)
class TestAtOnce:
    def test_phones_cannot_overspend_looks(self, campaign):
        red, cells = seat(campaign, "r"), [cell(campaign, f"E{row}") for row in range(1, 5)]
        looks = [lambda at=at: orders.scout(seat=red, unit="red", cell=at) for at in cells]
        assert refusals(at_once(*looks)) == 2
        assert len(briefing(campaign, "r").view.sightings) == 2

    def test_phones_cannot_overspend_coins(self, campaign):
        red = seat(campaign, "r")
        buys = [
            lambda n=n: orders.improve(seat=red, unit="red", stat=Stat.ATTACK, points=6 + n)
            for n in range(4)
        ]
        assert refusals(at_once(*buys)) == 3
        assert len(orders_of(campaign).improvements) == 1

    def test_two_gms_resolve_one_day(self, campaign):
        results = at_once(*[lambda: days.resolve_day(campaign=campaign, revision=0)] * 3)
        assert refusals(results) == 2
        assert fresh(campaign).day == 2

    def test_an_order_saved_during_a_resolve_is_wholly_in_that_day_or_refused(self):
        for _ in range(5):
            campaign = live()
            red, goal = seat(campaign, "r"), cell(campaign, "A1")
            order, _ = at_once(
                lambda red=red, goal=goal: orders.move(seat=red, unit="red", waypoints=[goal]),
                lambda campaign=campaign: days.resolve_day(campaign=campaign, revision=0),
            )
            counted = "red" in first_day(campaign).orders.moves
            assert counted != isinstance(order, Stale)
            assert counted == (state(campaign).units["red"].cell == goal)
            assert orders_of(campaign).moves == {}
