"""A world with a hidden faction looks to red like one without, byte for byte, until they meet."""

import re

import pytest

from battles.models import PlayedBy
from battles.rules.campaign.board import Cell, Terrain
from battles.rules.campaign.units import Kind, Stats
from battles.services.campaign import corrections, rulings
from battles.services.campaign.setup.factions import add_faction, change_faction
from battles.services.campaign.setup.roles import set_role
from tests.admin import desk as gm
from tests.campaigns import FRONTIER, briefing, faction, fresh, live, resolve, roll_back
from tests.views.campaign.phones import ORDERS, Phone, words
from tests.views.campaign.test_secrecy import all_it_sees, whole


def a_monster_comes(game):
    """Its name would take the look and the initial that a later faction is given."""
    monster = add_faction(campaign=game, name="Gold Gorgon", coins=9, hidden=True, by="gm")
    at = {"revision": fresh(game).revision, "cell": Cell(4, 3), "reason": "Plot", "by": "gm"}
    corrections.add_unit(
        faction=monster, name="Arms", kind=Kind.SHIP, stats=Stats(3, 9, 1, 1), **at
    )
    corrections.change_cell(campaign=game, terrain=Terrain.WATER, owner=monster, **at)
    return monster


def it_stirs(game):
    monster = faction(game, "goldgorgon")
    assert Phone(game, monster.mark).send("ready").status_code == 200
    assert Phone(game, "b").send("scout", unit="blue", cell="E4").status_code == 200
    rulings.grant_coins(faction=monster, coins=5, reason="Plot", by="gm")
    change_faction(faction=monster, name="Golden Gorgon", colour=monster.colour, by="gm")
    set_role(faction=monster, played_by=PlayedBy.GM, wild=True, hidden=True, by="gm")


@pytest.fixture
def phones(db):
    """Red's, in the plain world and in the other. In both, a known faction joins last."""
    plain, other = live(), live()
    a_monster_comes(other)
    for game in plain, other:
        add_faction(campaign=game, name="Gold Guild", coins=0, by="gm")
    it_stirs(other)
    return Phone(plain), Phone(other)


def test_every_screen_and_reply_is_the_same_through_a_day_and_back(phones):
    plain, other = phones
    assert all_it_sees(plain) == all_it_sees(other)
    for order in ORDERS:
        assert whole(plain.send(order)) == whole(other.send(order)), order
    for step in resolve, roll_back:
        for phone in phones:
            step(phone.campaign)
        assert all_it_sees(plain) == all_it_sees(other)


def test_one_that_a_case_file_lists_first_shifts_no_look(db):
    hiding = FRONTIER.replace('["r", "b"]', '["k", "r", "b"]\nhidden = ["k"]')
    assert briefing(live(hiding), "r").colours == briefing(live(), "r").colours


def test_the_cards_are_the_same(phones):
    def cards(phone, name):
        desk, key = gm.Desk(phone.campaign, name), faction(phone.campaign, "r").key
        pages = desk.open("cards", faction=key), desk.open("blank_cards")
        drawn = [str(each) for page in pages for each in page.select("game-map, .map-legend")]
        return [re.sub(r"\s+", " ", each) for each in drawn]

    plain, other = map(cards, phones, "ab")
    assert plain == other != []


def test_it_is_named_once_it_is_seen_and_only_to_those_who_saw(phones):
    _, red = phones
    assert "Gorgon" in Phone(red.campaign, "b").get().text
    assert "Gorgon" not in red.get().text
    red.send("scout", cell="E4")
    assert "Golden Gorgon" in words(red.get(), "game-map")
    assert "Gorgon" not in Phone(red.campaign, "goldguild").get().text
