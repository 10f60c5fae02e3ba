import pytest

from battles.models import Progress
from battles.services.campaign import phases
from tests.campaigns import briefing, cell, faction, fresh, orders_of, resolve, state
from tests.views.campaign.phones import ORDERS, Phone, soup, words

RED = {"show": "unit", "unit": "red"}


def test_a_route_is_saved_at_once_and_says_so(game, red):
    reply = red.send("move", route="c 1")
    assert "Saved. red: Marches to C1." in words(reply)
    assert orders_of(game).moves["red"].route == (cell(game, "C1"),)


def test_without_htmx_an_order_redirects_to_a_page_that_says_so_for_that_day(game, red):
    landing = red.home + red.send("move", htmx=False).url
    assert "Saved." in words(red.client.get(landing))
    resolve(game)
    assert "Saved." not in words(red.client.get(landing))


def test_an_own_unit_in_the_way_is_warned_of(game, red):
    red.send("raise", cell="C1")
    resolve(game)
    assert "Your own Levy may be in the way at C1." in words(red.send("move"), "[data-say]")


@pytest.mark.parametrize(
    ("route", "reason"),
    [
        ("", "Tap a cell"),
        ("Z9", "off the map"),
        ("hello", "is not a cell"),
        ("Б2", "Did you mean B2?"),
        ("B4", "B4 is water"),
        ("C\x001", "is not a cell"),
        pytest.param("A1 " * 300_000, "too long", id="huge"),
    ],
)
def test_a_bad_route_gets_its_reason_at_the_field_and_the_saved_one_stays(game, red, route, reason):
    red.send("move")
    saved = orders_of(game)
    reply = red.send("move", on=RED, route=route)
    assert reply.status_code == 422
    assert reason in words(reply, "#move-route ~ [role=alert]")
    assert soup(reply).select_one("#move-route").get("value", "") == route[:2000]
    assert orders_of(game) == saved


@pytest.mark.parametrize("junk", ["", "\0", "-1", "9" * 30, "2147483646", "<b>", "\u202e" * 600])
def test_junk_in_any_field_never_breaks_the_page(red, junk):
    for order, fields in ORDERS.items():
        for field in [*fields, "revision", "serial", "seen"]:
            assert red.send(order, **{field: junk}).status_code in {200, 409, 422}
    for show in "unit", "scout", "reports", junk:
        assert red.get(show=show, unit="red", cell=junk, day=junk, saved=junk).status_code == 200


def test_an_unknown_order_is_a_bad_request(red):
    assert red.client.post(red.home, {"order": "win"}).status_code == 400


def test_yesterdays_form_is_refused_and_today_is_untouched(game, red):
    yesterday = fresh(game).revision
    resolve(game)
    today = briefing(game, "r")
    for order in ORDERS.keys() - {"write"}:  # a message belongs to no day
        reply = red.send(order, revision=yesterday)
        assert reply.status_code == 409
        assert "moved on" in words(reply, "[role=alert]")
    assert briefing(game, "r") == today


def test_a_stale_form_comes_back_as_typed_and_ready_for_today(game, red):
    resolve(game)
    page = soup(red.send("move", on=RED, revision=0, route="C1 C2"))
    assert page.select_one("#move-route")["value"] == "C1 C2"
    assert page.select_one("[name=revision]")["value"] == str(fresh(game).revision)


def test_orders_count_without_ready(game, red):
    assert faction(game, "r").progress == Progress.NONE
    red.send("move")
    assert faction(game, "r").progress == Progress.SAVED
    resolve(game)
    assert state(game).units["red"].cell == cell(game, "C1")
    red.send("ready")
    assert faction(game, "r").progress == Progress.READY


def test_a_look_is_spent_only_when_confirmed_and_only_once(game, red):
    asking = red.get(show="scout", unit="red", cell="d1")
    assert "Spend a look on D1?" in words(asking)
    assert briefing(game, "r").view.sightings == {}
    for _ in range(2):
        answer = words(red.send("scout", cell="D1"), "#play-panel")
        assert "D1: land, held by Blues. Seen there: army (Blues)." in answer
        assert "1 look left" in answer


def test_two_phones_cannot_overspend_looks_or_coins(game, red):
    mate = Phone(game)
    looks = [phone.send("scout", cell=f"F{n}") for n, phone in enumerate([red, mate, red], 1)]
    assert [reply.status_code for reply in looks] == [200, 200, 422]
    assert red.send("improve", points=6).status_code == 200
    assert "Too few coins" in words(mate.send("improve", points=6), "[role=alert]")


def test_a_unit_without_a_cell_is_placed_before_day_1(game, red):
    phases.back_to_setup(campaign=game, revision=fresh(game).revision, by="gm")
    game.units.filter(key="red").update(territory=None)
    assert "Not placed yet." in words(red.get())
    assert "E1 is not yours" in words(red.send("place", on=RED, cell="E1"), ".field [role=alert]")
    assert "Saved. red: A1" in words(red.send("place", on=RED))


def test_an_ended_campaign_takes_no_orders(game, red):
    phases.end(campaign=game, revision=fresh(game).revision, by="gm")
    assert not soup(red.get(**RED)).select("#play form")
    assert "has ended" in words(red.send("move", on=RED), "[role=alert]")
