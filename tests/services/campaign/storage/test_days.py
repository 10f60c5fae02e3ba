import json
import random
from dataclasses import replace

import pytest

from battles.models import Day
from battles.rules.campaign.board import Cell, Terrain
from battles.rules.campaign.state import Sighting
from battles.services.campaign.queries import history
from battles.services.campaign.storage import days
from battles.services.campaign.storage.state import StoredWorld
from tests.campaigns import fresh, large_case, live, orders_of, resolve, roll_back, state
from tests.long_campaigns import lasting, march_everyone, play

pytestmark = pytest.mark.django_db


def exactly(world):
    """Equal dicts may differ in order, and the units' order is their age."""
    return world, list(world.units)


def meddle(campaign, chance):
    """What a GM or a scout may change between one dusk and the next dawn."""
    world = StoredWorld(fresh(campaign))
    now = world.state
    cell, mark = chance.choice(list(now.board)), chance.choice(now.factions)
    rows = [list(row) for row in now.board.rows]
    rows[cell.row][cell.column] = Terrain.FOREST
    world.save(
        replace(
            now,
            board=replace(now.board, rows=tuple(map(tuple, rows))),
            owners={at: owner for at, owner in now.owners.items() if at != cell},
            units={key: unit for key, unit in now.units.items() if chance.random() > 0.05},
            treasury={**now.treasury, mark: chance.randrange(100)},
            sightings={**now.sightings, mark: {cell: Sighting(now.day, None, ())}},
        )
    )


@pytest.mark.parametrize("run_bytes", [0, 10**9])
def test_history_and_rollback_give_each_day_exactly_as_it_was(monkeypatch, run_bytes):
    monkeypatch.setattr(days, "RUN_BYTES", run_bytes)
    monkeypatch.setattr(days, "RUN_RECORDS", 2)
    campaign, chance, played = live(large_case(side=9, units=30, factions=4)), random.Random(3), []
    for step in "+++-+--++++-++":
        if step == "+":
            meddle(campaign, chance)
            march_everyone(campaign)
            played.append(resolve(campaign))
        else:
            roll_back(campaign)
            last = played.pop()
            assert exactly(state(campaign)) == exactly(last.dawn)
            assert orders_of(campaign) == last.orders

    for day in played:
        stored = history.past_day(campaign, day.dawn.day)
        assert exactly(stored.dawn) == exactly(day.dawn)
        assert exactly(stored.dusk.state) == exactly(day.dusk.state)
        assert (stored.orders, stored.dusk.events) == (day.orders, day.dusk.events)
    dusks = [(each.cells, each.strength) for each in history.standings(campaign)[1:]]
    assert dusks == [days.cells_and_strength(day.dusk.state) for day in played]
    runs = campaign.days.filter(self_contained=True).count()
    assert runs == 1 if run_bytes else 1 < runs < campaign.days.count()


def test_a_quiet_day_costs_the_same_however_much_has_been_seen():
    sizes = []
    for all_seen in False, True:
        campaign = lasting(side=12, factions=4, units=10, all_seen=all_seen)
        resolve(campaign)
        resolve(campaign)
        sizes.append(len(json.dumps(campaign.days.last().record)))
    assert sizes[0] == sizes[1] < 1500


def test_a_day_on_a_map_that_was_set_up_anew_is_stored_whole():
    campaign = live()
    play(campaign, days=1)
    day = days.take_back_day(campaign)
    wider = replace(day.dawn.board, rows=tuple((*row, Terrain.LAND) for row in day.dawn.board.rows))
    dawn = replace(day.dawn, board=wider, owners={Cell(6, 0): "r"})
    anew = replace(day, dawn=dawn, dusk=replace(dawn, day=2))
    days.store_day(campaign, anew, [])
    assert Day.objects.last().self_contained
    assert days.first_day(campaign) == anew
