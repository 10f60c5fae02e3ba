"""Every order and every route, by the faction's link, a general's and an observer's."""

import pytest
from django.test import Client
from django.urls import reverse

from battles.errors import Refusal
from battles.forms.campaign.orders import ORDER_FORMS
from battles.models import Phase
from battles.services.campaign import generals, orders, phases, seats
from battles.services.campaign.codes import code
from battles.services.campaign.links import link, replace_link
from battles.views.campaign.access import cookie_name
from battles.views.campaign.feeds import FactionFeed, GeneralFeed
from battles.views.live import revisions_of
from tests.admin.desk import every_row
from tests.campaigns import briefing, faction, fresh, seat
from tests.generals import appoint, phone_of
from tests.views.campaign.phones import ORDERS, SCREENS, Phone, soup, words
from tests.views.campaign.test_access import ROUTES

A_REQUEST = {"means": "agitation", "deed": "A speech"}
NOT_YOURS = "That unit is not under your command."


@pytest.fixture
def anna(game):
    return appoint(game, "Anna", "red")


@pytest.fixture
def boris(game):
    return appoint(game, "Boris", "boat")


@pytest.fixture
def olga(game):
    return appoint(game, "Olga", observer=True)


def taken(phone, **changes):
    """The kinds of order that are saved. Each of the rest changes nothing, and says why."""
    saved = set()
    for order in ORDER_FORMS:
        before = every_row()
        reply = phone.send(order, **changes.get(order, {}))
        if reply.status_code == 200:
            saved.add(order)
        else:
            assert (reply.status_code, every_row()) == (422, before), order
            assert words(reply, "[role=alert]"), order
    return saved


def test_a_general_moves_scouts_and_writes_to_the_gm(anna):
    assert taken(phone_of(anna)) == {"move", "hold", "scout", "write"}


def test_a_general_gives_no_order_for_anothers_unit_and_writes_to_no_faction(anna, boris):
    assert taken(phone_of(boris), improve=A_REQUEST, write={"to": "b"}) == set()


def test_an_observer_does_nothing(anna, olga):
    assert taken(phone_of(olga), improve=A_REQUEST) == set()


def test_the_factions_link_still_does_everything(anna, red):
    assert taken(red) == ORDER_FORMS.keys() - {"place"}


def test_an_enemys_unit_is_refused_like_one_that_never_was(anna):
    for unit in "boat", "blue", "nobody":
        assert words(phone_of(anna).send("hold", unit=unit), "[role=alert]") == NOT_YOURS


def test_a_general_asks_and_takes_back_a_request_but_not_a_purchase(game, red, anna, boris):
    phone = phone_of(anna)
    red.send("improve")
    assert phone.send("improve", **A_REQUEST).status_code == 200
    bought, asked = (each.number for each in briefing(game, "r").view.orders.purchases)
    assert len(soup(phone.get(show="treasury")).select(".play-purchases form")) == 1
    assert phone.send("cancel", number=bought).status_code == 422
    assert phone_of(boris).send("cancel", number=asked).status_code == 422
    assert phone.send("cancel", number=asked).status_code == 200
    assert [each.number for each in briefing(game, "r").view.orders.purchases] == [bought]


def test_a_general_places_only_their_own_units(game, anna, boris):
    phases.back_to_setup(campaign=game, revision=fresh(game).revision, by="gm")
    assert words(phone_of(boris).send("place"), "[role=alert]") == NOT_YOURS
    assert phone_of(anna).send("place").status_code == 200


def test_a_service_refuses_a_general_unless_it_says_otherwise(game, anna):
    hers = seat(game, "r")._replace(general=anna)
    with pytest.raises(Refusal, match="own link"), seats.ordering(hers, Phase.RUNNING):
        pass
    with pytest.raises(Refusal, match="own link"):
        generals.add_general(seat=hers, name="A friend")


def test_no_screen_offers_what_its_seat_cannot_do(anna, boris, olga):
    def offered(general):
        pages = (
            soup(phone.get(htmx=True, **each)) for phone in [phone_of(general)] for each in SCREENS
        )
        return {field["value"] for page in pages for field in page.select("[name=order]")}

    assert offered(anna) == {"move", "scout", "improve", "write"}
    assert offered(olga) == set()
    assert not soup(phone_of(boris).get(htmx=True, show="unit", unit="red")).select("[name=order]")
    assert not soup(phone_of(anna).get(show="improve", unit="red")).select("[value=coins]")


def test_every_route_opens_but_the_generals_page_and_none_shows_a_link(game, anna, olga):
    owners = faction(game, "r"), anna, olga
    for general in anna, olga:
        phone = phone_of(general)
        replies = {each: phone.client.get(reverse(each, args=[general.key])) for each in ROUTES}
        assert [name for name, each in replies.items() if each.status_code == 403] == [
            "play_generals"
        ]
        for reply in (*replies.values(), *(phone.get(htmx=True, **each) for each in SCREENS[:6])):
            for owner in owners:
                assert owner.secret.encode() not in reply.content
                assert code(owner).encode() not in reply.content
        before = every_row()
        fields = {"action": "add", "name": "Spy", "role": "general"}
        for route in ROUTES:
            reply = phone.client.post(reverse(route, args=[general.key]), fields)
            assert reply.status_code in (400, 403, 405), route
        assert every_row() == before


def test_a_generals_secret_opens_no_other_address(game, anna, boris, client):
    for other in faction(game, "r"), boris, faction(game, "b"):
        client.cookies[cookie_name(other.key)] = anna.secret
        for route in ROUTES:
            assert client.get(reverse(route, args=[other.key])).status_code == 403


def test_one_phone_keeps_each_seat_apart_and_says_which_it_is(red, anna, olga):
    hers, watching = phone_of(anna, red.client), phone_of(olga, red.client)
    assert len({red.home, hers.home, watching.home}) == 3  # waiting orders are kept by address
    said = [words(each.get(), ".play-seat") for each in (red, hers, watching)]
    assert said == ["", "General: Anna", "Observer: Olga"]
    assert [bool(soup(each.get(htmx=True)).select("#play-ready")) for each in (red, hers, red)] == [
        *(True, False, True)
    ]


def test_a_receipt_is_its_senders_alone(red, anna, olga):
    assert red.send("move", receipt="one").status_code == 200
    assert phone_of(olga).send("move", receipt="one").status_code == 422


def test_a_code_lets_a_general_in(anna, client):
    reply = client.post(reverse("join_by_code"), {"code": code(anna)}, follow=True)
    assert words(reply, ".play-seat") == "General: Anna"


@pytest.mark.parametrize("end", [generals.replace_generals_link, generals.remove_general])
def test_ending_a_generals_link_shuts_out_only_its_phones(game, red, anna, boris, end):
    own, hers, his = faction(game, "r"), phone_of(anna), phone_of(boris)
    feeds = [GeneralFeed(game.pk, anna.secret), GeneralFeed(game.pk, boris.secret)]
    feeds.append(FactionFeed(game.pk, own.secret))
    in_flight = seat(game, "r")._replace(general=anna)
    end(seat=seat(game, "r"), key=anna.key)
    assert [each.get().status_code for each in (hers, his, red)] == [403, 200, 200]
    assert [each is None for each in revisions_of(feeds).values()] == [True, False, False]
    assert Client().get(link(anna)).status_code == 404
    with pytest.raises(Refusal, match="replaced"):
        orders.hold(seat=in_flight, unit="red")


def test_replacing_the_factions_link_replaces_those_that_a_thief_made(game, anna, olga):
    enemy = appoint(game, "Eve", mark="b")
    phones = [phone_of(each) for each in (anna, olga, enemy)]
    replace_link(faction=faction(game, "r"), by="gm")
    assert [each.get().status_code for each in phones] == [403, 403, 200]
    assert phone_of(anna).send("move").status_code == 200


def test_an_enemy_learns_nothing_of_generals(game):
    blue, before = Phone(game, "b"), briefing(game, "b")
    page = blue.get(htmx=True).content
    phone_of(appoint(game, "Anna", "red")).send("move", **ORDERS["move"])
    assert (briefing(game, "b"), blue.get(htmx=True).content) == (before, page)
