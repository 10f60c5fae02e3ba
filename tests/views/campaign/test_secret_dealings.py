"""Two worlds that differ only in others' dealings look the same to red, byte for byte."""

import pytest

from tests.campaigns import resolve, roll_back
from tests.views.campaign.council import bind, council, players
from tests.views.campaign.phones import without_keys, words

SCREENS = [
    *({"show": show} for show in ("map", "treasury", "statement", "treaties", "reports")),
    *({"show": "messages", "to": to} for to in ("", "b", "g", "k")),
    *({"show": "gift", "to": to, "coins": 1} for to in "bgk"),
    *({"show": "break", "to": to, "stance": "war"} for to in "bgk"),
]


@pytest.fixture
def worlds(db):
    """Red and blue are allies in both."""
    plain, other = council(), council()
    for game in plain, other:
        bind(game, "r", "b", "alliance")
    return plain, other


def all_red_sees(game):
    [red] = players(game, "r")
    return [without_keys(red.get()), *(red.get(htmx=True, **screen).content for screen in SCREENS)]


def whole(reply):
    return reply.status_code, dict(reply.headers), reply.content


def test_others_treaties_gifts_and_messages_and_an_allys_ally(worlds):
    plain, other = worlds
    blue, green, kraken = players(other, "bgk")
    bind(other, "b", "g", "alliance")
    kraken.choose("g", "Offer peace")
    green.choose("k", "Accept peace")
    green.send("scout", unit="green", cell="F5")
    green.give("b", 5)
    kraken.give("b", 1)
    blue.write("Red suspects nothing", to="g")
    blue.write("May we betray red?")
    assert all_red_sees(plain) == all_red_sees(other)
    for order in "give", "write", "stance":
        replies = [whole(players(game, "r")[0].send(order, to="g")) for game in worlds]
        assert replies[0] == replies[1]
        assert replies[0][0] == 200
    for step in resolve, roll_back:
        for game in worlds:
            step(game)
        assert all_red_sees(plain) == all_red_sees(other)


def test_a_stance_below_the_treaty_shows_only_once_it_takes_effect(worlds):
    plain, other = worlds
    [blue] = players(other, "b")
    for label in "Leave the alliance", "Keep the treaty", "Declare war":
        blue.choose("r", label)
        assert all_red_sees(plain) == all_red_sees(other)
    for game in worlds:
        resolve(game)
    assert all_red_sees(plain) != all_red_sees(other)


@pytest.mark.parametrize("order", ["stance", "give", "write"])
def test_an_unknown_hidden_faction_is_refused_as_one_that_never_was(db, order):
    [red] = players(council(), "r")
    assert whole(red.send(order, to="k")) == whole(red.send(order, to="nobody"))
    assert red.send(order, to="k").status_code == 422
    for show in "messages", "gift", "break":
        hidden, never = (red.get(htmx=True, show=show, to=to) for to in ("k", "nobody"))
        assert whole(hidden) == whole(never)


@pytest.mark.parametrize("order", ["stance", "give", "write"])
def test_a_hidden_faction_is_known_to_those_it_deals_with_while_that_stands(db, order):
    resolve(game := council())
    red, blue, kraken = players(game, "rbk")
    kraken.send(order, to="r")
    assert "Kraken" in red.notices()
    assert "Kraken" in red.card("k")
    assert "Kraken" not in words(blue.get(show="treaties"))
    roll_back(game)
    stays = order == "write"  # a rollback undoes no message
    assert (b"Kraken" in b"".join(all_red_sees(game))) == stays
