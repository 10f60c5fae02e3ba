import json
from datetime import timedelta

import pytest
from django.utils import timezone

from battles.errors import Unreadable
from battles.models import Campaign
from battles.services.campaign import phases, rulings
from battles.services.campaign.messages import MAX_MESSAGES
from tests.admin.desk import Desk, submission
from tests.admin.desk import words as text_of
from tests.campaigns import faction, fresh, resolve, roll_back
from tests.generals import appoint, phone_of
from tests.long_campaigns import exported, imported
from tests.views.campaign.council import bind, change_rules, council, players
from tests.views.campaign.phones import soup, words


@pytest.fixture
def game(db):
    return council()


def thread(player, to=""):
    return words(player.get(show="messages", to=to), ".play-messages li")


def inbox(page):
    return " ".join(map(text_of, page.select("#inbox")))


def test_the_gm_sees_a_message_on_the_open_day_and_answers_there(game):
    red, blue, _ = players(game)
    desk, unmoved = Desk(game), blue.signal
    pulse = desk.open("day").select_one("[data-live]")["hx-get"]
    red.write("Is <b>Millford</b> ours?")
    assert "Is <b>Millford</b> ours?" in inbox(soup(desk.client.get(pulse)))

    assert not inbox(desk.press(desk.open("day"), "Send the answer", text="Not yet"))
    assert "Not yet" in red.notices()
    assert thread(red) == "Game master · Day 1Not yet Reds · Day 1Is <b>Millford</b> ours?"
    assert not thread(blue)
    assert blue.signal == unmoved


def test_a_generals_message_is_signed(game):
    [red] = players(game, "r")
    phone_of(appoint(game, "Anna", "red")).send("write", text="Where is the ford?")
    assert "Reds Anna: Where is the ford?" in inbox(Desk(game).open("day"))
    assert thread(red) == "Anna · Day 1Where is the ford?"


def test_a_message_that_came_after_the_gms_page_was_drawn_goes_on_waiting(game):
    red, *_ = players(game)
    desk = Desk(game)
    red.write("First")
    page = desk.open("day")
    red.write("Second")
    waiting = inbox(desk.press(page, "No answer needed"))
    assert "Second" in waiting
    assert "First" not in waiting
    assert not red.notices()


def test_a_letter_reaches_its_reader_and_the_gm(game):
    red, blue, green = players(game)
    before = blue.signal, green.signal
    red.write("Meet at the mill", to="b")
    assert (blue.signal, green.signal) == (before[0] + 1, before[1])
    assert "Reds, day 1 Meet at the mill" in blue.notices()
    blue.press(blue.visit(blue.open().select_one(".play-answer")["href"]), "Send", text="At noon")
    assert not blue.notices()
    assert thread(red, "b") == "Blues · Day 1At noon Reds · Day 1Meet at the mill"
    desk = Desk(game)
    assert "Reds → Blues Meet at the mill" in text_of(desk.open("messages"))
    assert not inbox(desk.open("day"))


def test_a_letter_to_a_faction_that_the_gm_plays_is_shown_on_the_day(game):
    red, *_ = players(game)
    game.factions.filter(mark="b").update(played_by="gm")
    red.write("Name your price", to="b")
    assert "Reds → Blues Name your price" in inbox(Desk(game).open("day"))


def test_a_flood_of_letters_is_limited_and_hides_no_other_news(game):
    red, blue, _ = players(game)
    rulings.send_note(campaign=game, faction=None, text="Rain", by="gm")
    for number in range(MAX_MESSAGES):
        red.send("write", to="b", text=f"Spam {number}")
    refused = red.write("One more", to="b")
    assert f"{MAX_MESSAGES} messages a day" in words(refused, "[role=alert]")
    assert words(refused, "textarea") == "One more"
    assert blue.notices().count("Spam") == 1
    assert "Rain" in blue.notices()
    assert red.write("Sorry").status_code == 200


@pytest.mark.parametrize(("text", "cause"), [(" ", "required"), ("x" * 501, "500 characters")])
def test_a_message_is_neither_blank_nor_too_long(game, text, cause):
    red, *_ = players(game)
    assert cause in words(red.write(text), "[role=alert]")


def test_no_new_day_deadline_or_phase_bars_a_message(game):
    red, *_ = players(game)
    typed_yesterday = submission(red.open(show="messages"), "Send", text="One")
    resolve(game)
    assert words(red.client.post(*typed_yesterday, follow=True), "[data-say]") == "Sent."
    Campaign.objects.update(at_deadline="lock", deadline=timezone.now() - timedelta(hours=1))
    red.write("Two")
    roll_back(game)
    phases.back_to_setup(campaign=game, revision=fresh(game).revision, by="gm")
    red.write("Three")
    red.write("Hello", to="b")
    assert not game.units.filter(deployed=True)
    waiting = inbox(Desk(game).open("setup"))
    assert all(text in waiting for text in ("One", "Two", "Three"))


def test_with_messages_off_factions_still_write_to_the_gm(game):
    red, *_ = players(game)
    change_rules(game, messages=False)
    assert "Write" not in red.card("b")
    assert "Go and talk" in words(red.send("write", to="b"), "[role=alert]")
    assert red.write("Hello").status_code == 200


def test_messages_gifts_and_treaties_come_through_an_export(game):
    red, blue, _ = players(game)
    red.write("A question")
    red.write("A letter", to="b")
    blue.write("An answer", to="r")
    blue.give("r", 2)
    bind(game, "r", "g", "peace")
    copy = imported(exported(game))
    [twin] = players(copy, "r")
    assert twin.notices() == red.notices()
    assert [thread(twin), thread(twin, "b")] == [thread(red), thread(red, "b")]
    assert "A question" in inbox(Desk(copy).open("day"))
    assert faction(copy, "r").treasury == 22


@pytest.mark.parametrize("damage", [{"other": "nobody"}, {"faction": None}, {"topic": "message"}])
def test_an_export_whose_letter_lacks_a_side_is_refused(game, damage):
    players(game)[0].write("A letter", to="b")
    export = json.loads(exported(game))
    export["notes"][0] |= damage
    with pytest.raises(Unreadable, match="notes"):
        imported(json.dumps(export).encode())
