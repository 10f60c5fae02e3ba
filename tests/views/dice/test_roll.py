import gzip
import re

import pytest

from battles.models import Entry, Game, Table
from battles.models.table import MAX_ENTRIES
from tests.tables import Seat, soup_of, table_where, text_of


def test_looking_stores_nothing_and_raises_no_alert(seat):
    assert not Game.objects.exists()
    assert seat.alert == ""


def test_a_roll_opens_a_table_whose_form_holds_the_armies_left(seat):
    seat.roll(10, 8, attack_dice=3, defence_dice=2)
    assert re.fullmatch(r"/t/[0-9a-f]{32}/", seat.address)
    attack, defence = seat.faces(1)
    won = sum(a > d for a, d in zip(attack, defence, strict=False))
    assert (len(attack), len(defence)) == (3, 2)
    assert (attack, defence) == (sorted(attack)[::-1], sorted(defence)[::-1])
    assert seat.armies == (10 - (2 - won), 8 - won)
    assert Seat(seat.address).faces(1) == (attack, defence)


def test_the_forms_token_does_not_give_away_the_address(seat):
    token = seat.form("roll")[1]["token"]
    assert token not in seat.roll().address


def test_a_tie_says_so():
    seat = Seat(table_where())
    while not any(a == d for a, d in zip(*seat.battle(9, 9).faces(seat.numbers[0]), strict=False)):
        pass
    assert "Defence wins a tie goes to the defender" in seat.stage


@pytest.mark.parametrize(
    ("attackers", "defenders", "attack_dice", "defence_dice", "instruction"),
    [
        (1, 1, 1, 1, "One army cannot attack"),
        (5, 1, 3, 2, "With 1 army the defender can roll only 1 die."),
        (3, 5, 3, 2, "With 3 armies you can roll 1 or 2 dice."),
        (2, 5, 2, 2, "With 2 armies you can roll only 1 die."),
        (5, 5, 3, 3, "The defender can roll 1 or 2 dice."),
        (5, 5, 4, 2, "Attack dice: Type a whole number from 1 to 3."),
    ],
)
@pytest.mark.parametrize("action", ["roll", "blitz"])
def test_illegal_dice_roll_nothing(
    seat, action, attackers, defenders, attack_dice, defence_dice, instruction
):
    seat.roll(
        attackers, defenders, action=action, attack_dice=attack_dice, defence_dice=defence_dice
    )
    assert instruction in seat.alert
    assert seat.armies == (attackers, defenders)
    assert not Game.objects.exists()


@pytest.mark.parametrize(
    "armies",
    ["", "0", "-3", "2.5", "abc", "1e9", "10001", "\0", pytest.param("9" * 10**6, id="megabyte")],
)
def test_bad_armies_get_a_message_at_the_field_and_the_rest_is_kept(seat, armies):
    seat.roll(armies, 7, attack_dice=2, defence_dice=1, keep=4)
    assert seat.alert == "Attacking armies: Type a whole number from 1 to 10000."
    assert [field["name"] for field in seat.page.select("[aria-invalid]")] == ["attackers"]
    assert (seat.values["defenders"], seat.dice) == ("7", (2, 1))
    assert seat.page.select_one("#keep")["value"] == "4"
    assert len(seat.response.content) < 20_000
    assert not Game.objects.exists()
    assert seat.roll(5).numbers == [1]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [(" 12 ", 12), ("012", 12), ("１２", 12), ("1,000", 1000), ("1.000", 1000), ("1 000", 1000)],
)
def test_armies_are_read_as_people_type_them(seat, typed, meant):
    before = seat.roll(typed, typed).log["entries"][0]["before"]
    assert before == {"attackers": meant, "defenders": meant}


@pytest.mark.parametrize("action", ["roll", "blitz"])
@pytest.mark.parametrize("first", [True, False])
def test_a_form_sent_twice_is_one_roll_at_one_table(seat, first, action):
    if not first:
        seat.roll()
    form = seat.form(action, attackers=9, defenders=9)
    once = seat.send(form).numbers
    assert (seat.send(form).numbers, seat.alert) == (once, "")
    del form[1]["receipt"]  # as a script would send it
    assert (seat.send(form).numbers, seat.response.status_code) == (once, 200)
    assert (Table.objects.count(), Entry.objects.count()) == (1, 1 if first else 2)


def test_a_roll_never_uses_numbers_that_its_sender_did_not_see():
    attacker = Seat(table_where())
    Seat(attacker.address).press("set", defenders=12)
    attacker.roll()
    assert "had just changed" in attacker.alert
    assert (attacker.response.status_code, attacker.numbers, attacker.armies) == (409, [], (5, 12))
    assert attacker.roll().numbers == [1]


@pytest.mark.parametrize("revision", ["", "x", "9" * 30, "-1", "\0"])
def test_a_write_without_a_sound_revision_is_refused(revision):
    seat = Seat(table_where()).roll(revision=revision)
    assert (seat.response.status_code, seat.numbers) == (409, [])


def test_a_form_without_its_token_or_with_a_strange_button_is_refused(seat):
    assert "incomplete" in seat.roll(token="x").alert
    address, fields = seat.form("roll")
    assert "no such button" in seat.send((address, fields | {"action": "cheat"})).alert
    assert not Game.objects.exists()


def test_a_write_needs_the_csrf_token(seat):
    assert seat.roll(csrfmiddlewaretoken="").response.status_code == 403


def test_forced_dice_are_explained_and_not_kept():
    seat = Seat(table_where(0)).roll(5, 5)
    assert (seat.armies, seat.dice) == ((3, 5), (2, 2))
    assert "With 3 armies you can roll 1 or 2 dice." in seat.stage
    assert not seat.page.select(".sides [disabled]")
    assert seat.press("void").dice == (3, 2)


def test_three_dice_are_offered_again_at_a_new_origin():
    seat = Seat(table_where(0, dice=(2, 2))).roll(3, 5, attack_dice=2)
    assert "The attack is over." in seat.stage
    assert (seat.press("new_origin").armies, seat.dice) == ((-1, 5), (3, 2))
    assert len(seat.roll(9).faces(2)[0]) == 3


def test_fewer_dice_by_choice_are_kept(seat):
    assert seat.roll(20, 20, attack_dice=2, defence_dice=1).roll().dice == (2, 1)


def enter(seat, **fields):
    """Enter in a box presses the form's first button."""
    action = seat.page.select_one("#battle button:not([type=button])")["value"]
    return seat.roll(action=action, **fields)


def test_enter_rolls_once(seat):
    assert [entry["kind"] for entry in enter(seat, keep="").log["entries"]] == ["roll"]


def test_enter_rolls_nothing_while_armies_are_kept(seat):
    enter(seat, attackers=10, defenders=6, keep=8)
    assert "Nothing was rolled" in seat.alert
    assert (seat.armies, text_of(seat.page.select_one("#blitz"))) == ((10, 6), "Blitz 2.1%")
    assert not Game.objects.exists()


def test_enter_at_a_conquest_moves_in():
    assert enter(Seat(table_where(2)).roll(10, 2), armies=4).armies == (6, 0)


def test_a_missing_action_rolls_for_a_script_but_never_for_our_page(seat):
    address, fields = seat.form("roll", attackers=9, defenders=9)
    del fields["action"]
    assert seat.send_by_htmx((address, fields)).status_code == 422
    assert not Game.objects.exists()
    assert seat.send((address, fields)).numbers == [1]


@pytest.mark.parametrize("page", ["share", "names", "edition"])
def test_a_setup_button_on_the_first_page_opens_its_page_and_rolls_nothing(seat, page):
    seat.press(page, attackers=14, defenders=6)
    assert seat.address == f"{seat.table.get_absolute_url()}{page}/"
    assert (seat.table.attackers, seat.table.roll_count) == (14, 0)


def test_the_first_page_keeps_its_seal_until_its_table_is_stored(seat):
    def seal():
        return seat.page.select_one("#seal").text

    noted = seal()
    seat.open("/")
    assert seal() == noted
    assert seat.roll().table.first_seal == noted
    seat.open("/")
    assert seal() != noted
    assert Seat().page.select_one("#seal").text != seal()


def test_the_first_page_is_new_even_if_the_reply_that_stored_its_table_was_lost(seat):
    kept = seat.client.cookies["new_table"].value
    seat.roll().client.cookies["new_table"] = kept
    assert seat.open("/").form("roll")[1]["token"] != kept


def test_one_die_shows_every_face_and_is_not_logged(client):
    table = table_where()
    pages = [client.get(f"{place}die/") for place in ["/", table.get_absolute_url()] * 60]
    assert {soup_of(page).select_one(".die")["data-face"] for page in pages} == set("123456")
    assert not Entry.objects.exists()


def test_htmx_gets_the_new_roll_alone(seat):
    first = seat.send_by_htmx(seat.form("roll", attackers=20, defenders=20))
    seat.open(first["HX-Replace-Url"])
    reply = seat.send_by_htmx(seat.form("roll", **seat.values))
    assert [roll["data-roll"] for roll in soup_of(reply).select("[data-roll]")] == ["2"]
    assert len(gzip.compress(reply.content)) < 1500


def test_htmx_gets_a_refusal_as_an_alert(seat):
    reply = seat.send_by_htmx(seat.form("roll", attackers=1, defenders=1))
    assert reply.status_code == 422
    assert "One army cannot attack" in text_of(soup_of(reply).select_one("[role=alert]"))


def test_home_offers_only_this_phones_tables(seat):
    address = seat.roll().address
    assert [link["href"] for link in seat.open("/").page.select("#recent a")] == [address]
    assert not Seat().page.select("#recent a")


def test_a_long_log_is_paged():
    seat = Seat(table_where())
    for _ in range(23):
        seat.battle(9, 9)
    assert seat.numbers == list(range(23, 3, -1))
    older = seat.page.select_one("#log > a")["href"]
    assert seat.open(seat.address + older).numbers == [3, 2, 1]


def test_a_full_log_takes_no_more_rolls_but_can_be_revealed():
    seat = Seat(table_where(entry_count=MAX_ENTRIES - 1)).battle(9, 9)
    assert "log is full" in seat.roll().alert
    assert seat.press("reveal").alert == ""


@pytest.mark.parametrize("page", ["", "poll/", "log.json", "luck/", "names/", "chance/"])
def test_a_wrong_link_is_not_found(client, page):
    other = Game.objects.create()
    assert client.get(f"/t/{other.key}/{page}", {"revision": 0}).status_code == 404
    assert client.post(f"/t/{other.key}/", {"action": "void"}).status_code == 404


def test_a_table_that_changed_within_a_minute_is_listed_as_just_now(seat):
    assert text_of(seat.roll().open("/").page.select_one("#recent span")) == "Just now"
