"""A kept briefing is the one that would be read now, whatever has happened since."""

from datetime import timedelta
from functools import partial

import pytest
from django.db import transaction
from django.utils import timezone

from battles.models import AtDeadline, Campaign
from battles.rules.campaign.board import Cell, Terrain
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.units import Kind, Stats
from battles.services.campaign import corrections, orders, phases, rulings, schedule
from battles.services.campaign.recall import recall
from battles.services.campaign.setup import details, factions
from tests.campaigns import briefing, faction, fresh, live, resolve, roll_back, seat
from tests.views.campaign.phones import ORDERS, Phone


@pytest.fixture
def game(transactional_db):
    return live()


def send(game, order, **fields):
    assert Phone(game).send(order, **fields).status_code == 200


def today(game):
    return {"campaign": game, "revision": fresh(game).revision, "by": "gm"}


def happenings(game):
    """Each is a change that red may know of."""
    red, gm = faction(game, "r"), {"by": "gm"}
    yield from (partial(send, game, order) for order in ORDERS if order != "place")
    yield partial(send, game, "move", route="B2 C3")
    yield partial(send, game, "improve", means="agitation", deed="A speech")
    yield partial(rulings.decide, faction=red, revision=0, number=3, approved=True, **gm)
    yield partial(rulings.grant_coins, faction=red, treasury=20, coins=1, reason="x", **gm)
    yield partial(rulings.send_note, campaign=game, faction=None, text="Rain", **gm)
    yield partial(rulings.set_house_rules, campaign=game, rules=HouseRules(unit_price=9), **gm)
    yield partial(details.rename, campaign=game, name="Spring", **gm)
    yield partial(factions.change_faction, faction=faction(game, "b"), name="Sea", colour=9, **gm)
    recruit = {"name": "Levy", "kind": Kind.ARMY, "stats": Stats(1, 1, 1, 1), "cell": Cell(0, 0)}
    yield partial(corrections.add_unit, faction=red, revision=0, reason="x", **recruit, **gm)
    yield partial(corrections.remove_unit, unit="boat", reason="x", **today(game))
    flood = {"cell": Cell(2, 2), "terrain": Terrain.WATER, "owner": None}
    yield partial(corrections.change_cell, reason="x", **flood, **today(game))
    clock = {"at_deadline": AtDeadline.LOCK, "day_length": timedelta(days=1), "time_zone": "UTC"}
    clock |= {"deadline": timezone.now() + timedelta(hours=1), "resolve_when_ready": False}
    yield partial(schedule.set_schedule, campaign=game, **clock, **gm)
    yield partial(Campaign.objects.update, deadline=timezone.now())
    yield partial(schedule.pause, campaign=game, **gm)
    yield partial(resolve, game)
    yield partial(roll_back, game)
    yield partial(phases.end, **today(game))
    yield partial(phases.reveal, **today(game))


def test_it_follows_every_change(game):
    for happen in happenings(game):
        before = recall(faction(game, "r"))
        happen()
        assert before != recall(faction(game, "r")) == briefing(game, "r"), happen


def test_after_a_move_it_takes_no_query(game, django_assert_num_queries):
    orders.move(seat=seat(game, "r"), unit="red", waypoints=[Cell(2, 0)])
    red = faction(game, "r")
    with django_assert_num_queries(0):
        assert list(recall(red).view.orders.moves) == ["red"]


def test_a_move_that_was_not_committed_is_not_kept(game):
    with transaction.atomic():
        orders.move(seat=seat(game, "r"), unit="red", waypoints=[Cell(2, 0)])
        transaction.set_rollback(True)
    orders.withhold_upkeep(seat=seat(game, "r"), withhold=True)
    assert not recall(faction(game, "r")).view.orders.moves
