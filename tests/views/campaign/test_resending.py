"""Orders that are sent twice, and orders that have waited on a phone."""

import pytest

from battles.services.campaign import phases
from tests.campaigns import cell, fresh, orders_of, resolve
from tests.views.campaign.phones import Phone, words

PURCHASES = pytest.mark.parametrize("order", ["improve", "raise"])


@PURCHASES
def test_a_purchase_resent_from_a_refreshed_page_is_bought_once(game, red, order):
    for _ in range(2):  # the second has the new serial, as a refresh gives it
        assert "Saved." in words(red.send(order, receipt="one"))
    assert len(orders_of(game).purchases) == 1


@PURCHASES
def test_a_scripts_exact_resend_with_no_receipt_is_bought_once(game, red, order):
    for _ in range(2):
        assert "Saved." in words(red.send(order, serial=0))
    assert len(orders_of(game).purchases) == 1


@pytest.mark.parametrize("second", [{"serial": 1}, {"receipt": "two", "serial": 0}, {"serial": ""}])
def test_the_same_purchase_can_be_made_again_on_purpose(game, red, second):
    red.send("improve", serial=0)
    red.send("improve", **second)
    assert len(orders_of(game).purchases) == 2


@pytest.mark.parametrize("receipts", [("", ""), ("mine", "yours")])
def test_teammates_buy_from_pages_that_are_equally_old(game, red, receipts):
    assert red.send("improve", serial=0, receipt=receipts[0]).status_code == 200
    assert Phone(game).send("raise", serial=0, receipt=receipts[1]).status_code == 200
    assert len(orders_of(game).purchases) == 2


def test_a_script_may_return_to_its_first_route(game, red):
    for route in "C1", "A1", "C1":
        red.send("move", route=route)
    assert orders_of(game).moves["red"].route == (cell(game, "C1"),)


@pytest.mark.parametrize("order", ["move", "hold"])
def test_a_waiting_order_does_not_undo_a_teammates(game, red, order):
    Phone(game).send("move", route="A1")
    saved = orders_of(game)
    reply = red.send(order, seen=":")
    assert reply.status_code == 409
    assert "It is now: Marches to A1." in words(reply, "[role=alert]")
    assert orders_of(game) == saved
    assert red.send(order).status_code == 200


@pytest.mark.parametrize(
    ("saved", "seen"),
    [
        (None, [":"]),
        ("A1 A2", [":A1 A2"]),
        pytest.param("A3", [":", "x:A1", ":Z99", ":a 3"], id="its own, whose reply was lost"),
        pytest.param("C1", [":"], id="a teammate gave the same order"),
    ],
)
def test_a_waiting_order_is_taken_if_it_undoes_nobodys(game, red, saved, seen):
    if saved:
        red.send("move", route=saved)
    assert "Saved. red: Marches to C1." in words(red.send("move", seen=seen))


@pytest.mark.parametrize(("origin", "status"), [("B1", 200), ("A2", 409), ("Z99", 422)])
def test_a_waiting_march_is_taken_only_from_where_it_was_planned(game, red, origin, status):
    reply = red.send("move", origin=origin)
    assert reply.status_code == status
    assert bool(orders_of(game).moves) == (not words(reply, "[role=alert]")) == (status == 200)


def test_a_waiting_placement_does_not_undo_a_teammates(game, red):
    phases.back_to_setup(campaign=game, revision=fresh(game).revision, by="gm")
    Phone(game).send("place", cell="A2")
    assert "It is now: A2" in words(red.send("place", seen=":B1"), "[role=alert]")
    assert red.send("place", seen=":A2").status_code == 200


def test_only_the_kind_of_a_saved_retreat_is_changed(game, red):
    red.send("move", route="C1")
    resolve(game)
    red.send("move", route="D1")
    resolve(game)
    red.send("move", route="B1 A1", retreat="with-wounded")
    route = orders_of(game).moves["red"].route
    assert red.send("move", route="", retreat="without-wounded").status_code == 200
    assert orders_of(game).moves["red"] == (route, "without-wounded")


def test_a_ship_sails_in_its_report_too(game, red):
    red.send("move", unit="boat", route="B4")
    resolve(game)
    assert "Sails: A4 → B4." in words(red.get(show="reports"))
