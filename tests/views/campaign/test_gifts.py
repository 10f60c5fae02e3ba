import pytest

from battles.services.campaign.gifts import MAX_GIFTS
from tests.admin.desk import alerts, submission
from tests.admin.desk import words as text_of
from tests.campaigns import resolve, roll_back, state
from tests.views.campaign.council import change_rules, council, players
from tests.views.campaign.phones import words


@pytest.fixture
def game(db):
    return council()


def coins(game):
    return [state(game).treasury[mark] for mark in "rb"]


def test_a_gift_asks_first_and_the_receiver_is_told_who_gave(game):
    red, blue, green = players(game)
    question = red.open(show="gift", to="b", coins=5)
    assert coins(game) == [20, 20]
    assert not question.select("#play-screen [data-may-wait]"), "it would be sent by itself"
    before = blue.signal, green.signal
    red.press(question, "Give")
    assert coins(game) == [15, 25]
    assert (blue.signal, green.signal) == (before[0] + 1, before[1])
    assert "Reds, day 1 They have given you 5 coins." in blue.notices()


def test_a_gift_is_made_once_however_it_is_sent_again(game):
    red, *_ = players(game)
    first, reloaded = (red.open(show="gift", to="b", coins=5, number=1) for _ in range(2))
    for page in first, first, reloaded:
        assert "The coins are given." in words(red.press(page, "Give"))
    again = red.open(show="gift", to="b", coins=5, number=1)
    assert "You have given them 5 coins." in text_of(again)
    assert not again.select("#play-panel form")
    assert coins(game) == [15, 25]
    red.give("b", 5)
    assert coins(game) == [10, 30]


def test_of_two_teammates_gifts_the_slower_is_refused(game):
    red, mate = players(game, "rr")
    slower = submission(red.open(show="gift", to="b", coins=5), "Give")
    mate.give("b", 4)
    assert "another gift" in words(red.client.post(*slower), "[role=alert]")
    assert coins(game) == [16, 24]


def test_coins_set_aside_for_purchases_cannot_be_given(game):
    red, *_ = players(game)
    red.send("raise")
    page = red.open(show="gift", to="b", coins=11)
    assert "10" in alerts(page)[0]
    assert page.select_one("[name=coins]")["value"] == "11"
    assert red.send("give", coins=11).status_code == 422
    red.give("b", 10)
    assert coins(game) == [10, 30]


@pytest.mark.parametrize("typed", ["0", "-3", "2.5", "", "9" * 30])
def test_a_gift_is_a_whole_number_of_coins(game, typed):
    red, *_ = players(game)
    assert "whole number" in alerts(red.open(show="gift", to="b", coins=typed))[0]
    assert red.send("give", coins=typed).status_code == 422


def test_a_rollback_undoes_the_gifts_made_since_the_day_was_resolved(game):
    red, blue, _ = players(game)
    red.give("b", 1)
    resolve(game)
    red.give("b", 7)
    roll_back(game)
    assert coins(game) == [19, 21]
    assert "1 coin" in blue.notices()
    assert "7 coins" not in blue.notices()


def test_gifts_have_a_daily_limit_and_can_be_switched_off(game):
    red, *_ = players(game)
    for _ in range(MAX_GIFTS):
        red.send("give", coins=1)
    assert f"{MAX_GIFTS} gifts a day" in words(red.send("give", coins=1), "[role=alert]")
    change_rules(game, gifts=False)
    assert red.send("give", to="g").status_code == 422
    assert "Give coins" not in red.card("g")
    assert "Offer peace" in red.card("g")
