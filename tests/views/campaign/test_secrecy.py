"""Two worlds that differ only in what is hidden look the same to red, byte for byte."""

import pytest

from battles.models import Faction
from battles.services.campaign import phases, rulings
from tests.campaigns import FRONTIER, faction, fresh, live, resolve, roll_back
from tests.views.campaign.phones import ORDERS, SCREENS, Phone, sheet_rows, without_keys, words

SPY = 'spy = { faction = "b", kind = "machine", cell = "E2", stats = [9, 9, 1, 9] }\n'
OTHER = (
    FRONTIER.replace("[units]\n", "[units]\n" + SPY)
    .replace('cell = "D1"', 'cell = "F1"')
    .replace("b = 20", "b = 99")
)


@pytest.fixture
def phones(db):
    """Red's, in the plain world and in the other."""
    return Phone(live()), Phone(live(OTHER))


def all_it_sees(phone):
    return [
        *(phone.get(htmx=True, **screen).content for screen in SCREENS),
        without_keys(phone.get()),
        phone.client.get(f"{phone.home}reports.csv").content,
        sheet_rows(phone.client.get(f"{phone.home}reports.xlsx")),
    ]


def whole(reply):
    return reply.status_code, dict(reply.headers), reply.content


def stir(game):
    """The enemy does all that it can, and the GM deals with it."""
    blue = Phone(game, "b")
    for reply in (
        blue.send("move", unit="blue", route="F2"),
        blue.send("scout", unit="spy", cell="B1"),
        blue.send("improve", unit="spy", means="agitation", deed="A speech"),
        blue.send("raise", cell="E3"),
        blue.send("withhold"),
        blue.send("ready"),
    ):
        assert reply.status_code == 200
    rulings.grant_coins(faction=faction(game, "b"), coins=5, reason="x", by="gm")
    rulings.send_note(campaign=game, faction=faction(game, "b"), text="Psst", by="gm")
    rulings.set_weather(campaign=game, revision=fresh(game).revision, weather=2, by="gm")


def test_every_screen_and_reply_is_the_same_through_a_day_and_back(phones):
    plain, other = phones
    stir(other.campaign)
    for phone in phones:
        rulings.send_note(campaign=phone.campaign, faction=None, text="Rain", by="gm")
    assert all_it_sees(plain) == all_it_sees(other)
    for order in ORDERS:
        assert whole(plain.send(order)) == whole(other.send(order)), order
    for step in resolve, roll_back:
        for phone in phones:
            step(phone.campaign)
        assert all_it_sees(plain) == all_it_sees(other)


def test_the_comparison_notices_a_difference_that_red_has_scouted(phones):
    plain, other = (phone.send("scout", cell="E2").content for phone in phones)
    assert plain != other


@pytest.mark.parametrize("htmx", [True, False])
def test_a_march_into_an_empty_cell_and_a_held_one_get_the_same_reply(phones, htmx):
    plain, other = (whole(phone.send("move", route="E2", htmx=htmx)) for phone in phones)
    assert plain == other
    assert plain[0] == (200 if htmx else 302)


def test_the_enemys_doings_do_not_wake_the_poll(phones):
    _, red = phones
    poll = red.poll_address()
    stir(red.campaign)
    assert red.client.get(poll).status_code == 204


@pytest.mark.parametrize("order", ["move", "hold", "scout", "improve"])
def test_an_enemys_unit_is_refused_as_one_that_never_was(red, order):
    assert whole(red.send(order, unit="blue")) == whole(red.send(order, unit="nobody"))
    assert "no such unit" in words(red.send(order, unit="blue"), "[role=alert]")


def test_placing_betrays_no_rival_for_the_same_water(game, red):
    phases.back_to_setup(campaign=game, revision=fresh(game).revision, by="gm")
    blue = Faction.objects.get(campaign=game, mark="b")
    blue.units.filter(key="blue").update(
        kind="ship", territory=game.territories.get(column=2, row=3)
    )
    reply = red.send("place", unit="boat", cell="C4")
    assert "Saved. boat: C4" in words(reply)


def test_the_end_reveals_nothing_until_the_gm_does(phones):
    plain, other = phones
    stir(other.campaign)
    for phone in phones:
        resolve(phone.campaign)
        phases.end(campaign=phone.campaign, revision=fresh(phone.campaign).revision, by="gm")
    assert all_it_sees(plain) == all_it_sees(other)
    assert "spy" not in words(other.get())

    phases.reveal(campaign=other.campaign, revision=fresh(other.campaign).revision, by="gm")
    assert "spy" in words(other.get(), "game-map")
    assert "Levy" in words(other.get(show="reports"), ".report")
    assert "Levy" in other.client.get(f"{other.home}reports.csv").text
    assert "Levy" in str(sheet_rows(other.client.get(f"{other.home}reports.xlsx")))
