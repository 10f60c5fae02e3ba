"""Two worlds that differ only in what a live event keeps from red look the same to red."""

import pytest

from tests.admin.desk import Desk, alerts, march
from tests.admin.running.test_live_events import make
from tests.campaigns import FRONTIER, live, resolve, roll_back
from tests.views.campaign.phones import Phone
from tests.views.campaign.test_secrecy import all_it_sees

THREE = FRONTIER.replace('["r", "b"]', '["r", "b", "g"]')


def unit_at_e2(faction, key="spy"):
    card = f'faction = "{faction}", kind = "army", cell = "E2", stats = [1, 1, 1, 1]'
    return f'{THREE}"{key}" = {{ {card} }}\n'


def worlds(first=THREE, second=THREE):
    return Desk(live(first), "one"), Desk(live(second), "two")


def do(desk, event, **typed):
    assert not alerts(make(desk, event, **typed))


def look_alike(desks):
    first, second = (all_it_sees(Phone(desk.campaign)) for desk in desks)
    return first == second


@pytest.mark.parametrize(("attack", "alike"), [(2, True), (3, False)])
def test_a_battle_shows_the_figures_of_an_enemys_boon_and_not_its_name(db, attack, alike):
    desks = worlds()
    do(desks[0], "boon", of="blue", name="Blessing", attack=2, until=1)
    do(desks[1], "boon", of="blue", name="Dragon’s blood", attack=attack, until=4, line="Drink")
    assert look_alike(desks)
    for desk in desks:
        march(desk.campaign)
        resolve(desk.campaign)
    assert look_alike(desks) == alike


def test_a_false_sighting_looks_like_a_true_one(db):
    desks = worlds(second=unit_at_e2("b"))
    do(desks[0], "plant", cells="E2", to="r", whose="b")
    assert not look_alike(desks)
    do(desks[1], "reveal", cells="E2", to="r")
    assert look_alike(desks)


def test_a_handed_unit_tells_nothing_of_its_old_owner(db):
    desks = worlds(unit_at_e2("b", "b~7"), unit_at_e2("g", "g~90"))
    for desk in desks:
        desk.campaign.units.filter(key__contains="~").update(name="Spy")
        do(desk, "handover", cells="E2", what="units", to="r")
    assert look_alike(desks)


def test_a_faction_is_not_told_who_got_its_unit(db):
    desks = worlds()
    for desk, receiver in zip(desks, "bg", strict=True):
        do(desk, "handover", of="boat", to=receiver)
    assert look_alike(desks)


def test_events_among_others_reach_neither_reds_pages_nor_its_poll(db):
    desks = worlds()
    for desk in desks:
        resolve(desk.campaign)
    red = Phone(desks[1].campaign)
    poll = red.poll_address()
    for event, typed in {
        "boon": {"of": "blue", "name": "Blessing", "attack": 1},
        "end-boon": {"of": "blue"},
        "stolen-map": {"to": "b", "victim": "r"},
        "reveal": {"cells": "A1:F4", "to": "b"},
        "plant": {"cells": "A2", "to": "b", "whose": "r"},
        "handover": {"cells": "F3", "what": "both", "to": "g"},
    }.items():
        do(desks[1], event, line="Psst", **typed)
    assert red.client.get(poll).status_code == 204
    assert look_alike(desks)
    for desk in desks:
        roll_back(desk.campaign)
    assert look_alike(desks)
