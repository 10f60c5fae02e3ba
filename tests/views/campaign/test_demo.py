"""One person plays the demo from a phone, with no GM."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from battles.models import Campaign, Phase
from battles.rules.campaign.computer.aims import Style
from battles.rules.campaign.computer.turn import orders_for
from battles.services.campaign.demo import found_demo
from battles.services.campaign.links import link
from tests.campaigns import briefing, faction, fresh
from tests.views.campaign.phones import Phone, words


@pytest.fixture
def phone(db):
    return Phone(found_demo(), "x")


def printed(*arguments):
    call_command("demo", *arguments, stdout=(out := StringIO()))
    return out.getvalue()


def test_the_command_ends_with_the_link_to_open(db):
    assert printed().split()[-1] == link(faction(Campaign.objects.get(), "x"))
    assert {"x", "y", "z"} <= json.loads(printed("--json"))["links"].keys()


def test_following_the_advice_takes_a_place_and_finds_the_monster(phone):
    assert "Send the riders from E9 to G8" in words(phone.get(), ".play-notices summary")
    assert "Free Isles" in words(phone.get(show="treaties"))
    assert "The Deep" not in phone.get().text + phone.get(show="treaties").text

    assert "The Deep" in words(phone.send("scout", unit="gull", cell="K11"))
    phone.send("move", unit="riders", route="G8")
    phone.send("ready")

    assert "Queen’s Harbour" in words(phone.get(show="reports"))
    view = briefing(phone.campaign, "x").view
    assert (view.day, view.owners[view.board.read("G8")]) == (2, "x")


@pytest.mark.parametrize(("plays", "winner"), [(True, "Heath March"), (False, "Mill League")])
def test_ten_days_end_with_a_winner_and_all_revealed(phone, plays, winner):
    for day in range(1, 11):
        view = briefing(phone.campaign, "x").view
        assert view.day == day
        for unit, move in orders_for(view, Style.RAIDER).moves.items() if plays else ():
            route = " ".join(map(view.board.name, move.route))
            reply = phone.send("move", unit=unit, route=route, retreat=move.retreat or "")
            assert reply.status_code == 200
        assert phone.send("ready").status_code == 200

    assert fresh(phone.campaign).phase == Phase.ENDED
    assert briefing(phone.campaign, "x").scoreboard.winners[0].name == winner
    page = phone.get()
    assert all(name in words(page, ".scoreboard") for name in (winner, "Free Isles", "The Deep"))
    assert "Sea serpent" in words(page, "game-map")


def test_the_players_ship_can_sail_to_the_tower(phone):
    assert "Heads for K11" in words(phone.send("move", unit="gull", route="K11"))
