import gzip

import pytest

from tests.tables import Seat, name_table, soup_of, table_where, text_of

PAGES = ["", "poll/", "log/", "luck/", "check/", "log.json", "log.csv", "blitz/?entry=3"]


def rolls_in(reply, part):
    return [int(roll["data-roll"]) for roll in soup_of(reply).select(f"#{part} [data-roll]")]


def watching_address(seat):
    link = soup_of(seat.fetch("share/")).select_one("#watch-link")["href"]
    return link.removeprefix("http://testserver")


def test_an_unchanged_poll_is_one_query_and_no_session(seat, django_assert_num_queries):
    seat.roll()
    with django_assert_num_queries(1):
        reply = seat.fetch("poll/", revision=1)
    assert reply.status_code == 204
    assert not reply.wsgi_request.session.accessed
    assert "no-store" in reply["Cache-Control"]


def test_a_poll_brings_what_was_missed(seat):
    seat.battle(30, 30).roll().roll()
    one, two = seat.fetch("poll/", revision=2), seat.fetch("poll/", revision=1)
    assert (rolls_in(one, "latest"), rolls_in(one, "log")) == ([3], [])
    assert (rolls_in(two, "latest"), rolls_in(two, "log")) == ([3], [2])
    far_behind = seat.roll().roll().roll().fetch("poll/", revision=1)
    assert rolls_in(far_behind, "log") == [5, 4, 3, 2, 1]
    assert soup_of(far_behind).select_one("#log")["hx-swap-oob"] == "innerHTML"


@pytest.mark.parametrize("named", [False, True])
def test_news_of_a_roll_is_three_queries_and_a_small_reply(named, django_assert_num_queries):
    seat = Seat(table_where())
    if named:
        name_table(seat.table, {"Ural": ("Ana", 30), "China": ("Boris", 30)})
        seat.open().tap("Ural").tap("China")
    seen = seat.battle(30, 30).table.revision
    seat.roll()
    with django_assert_num_queries(3):
        reply = seat.fetch("poll/", revision=seen)
    assert len(gzip.compress(reply.content)) < 1500


def test_other_phones_get_the_news_that_the_roller_got_but_in_their_own_language(
    django_assert_num_queries,
):
    seat = Seat(table_where())
    reply = seat.send_by_htmx(seat.form("roll", attackers=9, defenders=9))
    with django_assert_num_queries(1):
        assert seat.fetch("poll/", revision=1).content == reply.content
    spanish = seat.client.get(f"{seat.address}poll/?revision=1", headers={"Accept-Language": "es"})
    assert "Tirada 1" in spanish.text


def test_two_phones_edit_their_own_sides_at_once_but_not_after_a_roll():
    attacker = Seat(table_where(attackers=27, defenders=22))
    defender, late = Seat(attacker.address), Seat(attacker.address)
    defender.press("edit", defence_dice=1)
    assert (attacker.press("edit", attackers=28).armies, attacker.dice) == ((28, 22), (3, 1))
    after = attacker.roll().armies
    assert "had just changed" in late.press("edit", defenders=23).alert
    assert late.armies == after


def test_a_poll_brings_a_side_set_on_another_phone(seat):
    seat.battle(30, 30).press("set", defenders=7, defence_dice=1)
    reply = seat.fetch("poll/", revision=1)
    state = soup_of(reply).select_one("#revision")
    assert (state["data-defenders"], state["data-choices"]) == ("7", "31")
    assert rolls_in(reply, "latest") == []


def test_sharing_before_the_first_roll_keeps_the_armies_and_the_seal(seat):
    seal = seat.page.select_one("#seal").text
    seat.press("share", attackers=14, defenders=6)
    assert len(seat.page.select("svg.qr")) == 2
    other = Seat(seat.page.select_one("#play-link")["href"])
    assert (other.armies, other.page.select_one("#seal").text) == ((14, 6), seal)


@pytest.mark.parametrize("page", PAGES)
def test_a_watcher_reads_everything_but_the_playing_address(client, page):
    seat = Seat(table_where()).battle(30, 30).battle(300, 300, "blitz")
    reply = client.get(watching_address(seat) + page)
    assert reply.status_code == 200
    assert seat.table.key not in f"{reply.content}{reply.headers}{reply.cookies}"
    assert b'name="action"' not in reply.content


def test_a_watcher_changes_nothing(seat, client):
    address = watching_address(seat.roll())
    assert client.post(address, {"action": "void", "revision": 1}).status_code == 405
    for page in ["share/", "names/", "edition/", "picker/"]:
        assert client.get(address + page).status_code == 404
    assert client.get(address.replace("/watch/", "/t/")).status_code == 404


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ((4, 3, 3, 2), "Chance of conquest: 47.0%"),
        ((2, 1, 1, 1), "Chance of conquest: 41.7%"),
        ((20, 3, 3, 2), "Chance of conquest: >99.9%"),
        ((5, 1, 3, 1), "Chance of conquest: 97.2%"),
        ((2, 10_000, 1, 2), "Chance of conquest: <0.1%"),
        ((3, 1, 1, 1), "Chance of conquest: 66.0% With all attack dice it would be 75.4%."),
        ((2, 2, 1, 1), "Chance of conquest: 17.4% With all defence dice it would be 10.6%."),
        ((1, 1, 1, 1), ""),
        (("abc", 1, 1, 1), ""),
    ],
)
def test_the_chance_beside_roll(seat, query, shown):
    fields = dict(
        zip(["attackers", "defenders", "attack_dice", "defence_dice"], query, strict=True)
    )
    assert text_of(soup_of(seat.fetch("chance/", **fields))) == shown


def test_an_editions_options_hold_for_rolls_odds_and_the_log():
    seat = Seat(table_where())
    address, options = (
        seat.address,
        {"most_defence_dice": 3, "defence_bonus": 1, "ties": "attacker"},
    )
    token = seat.form("roll")[1]["csrfmiddlewaretoken"]
    seat.send((f"{address}edition/", options | {"csrfmiddlewaretoken": token}))
    assert seat.dice == (3, 3)
    # Against a die that counts 2, 3, 4, 5, 6 or 6, with ties won: 16 ways of 36.
    assert "44.4%" in seat.fetch("chance/", attackers=2, defenders=1).text
    assert sum(seat.roll(10, 10).armies) == 17
    assert "three defence dice · defence bonus +1 · ties to the attacker" in seat.stage
    assert seat.log["entries"][0]["options"] == {
        "defence_dice": 3,
        "defence_bonus": 1,
        "attack_bonus": 0,
        "ties_to_attacker": True,
    }


def test_news_brings_the_chance_and_is_never_an_older_revisions(seat):
    def news():
        return soup_of(seat.fetch("poll/", revision=0))

    seat.press("set", attackers=4, defenders=3)
    assert "47.0%" in news().select_one("#chance").text
    seat.press("set", attackers=2, defenders=1)
    assert "41.7%" in news().select_one("#chance").text


def test_a_blitz_that_keeps_armies_has_its_own_chance(seat):
    reply = soup_of(seat.fetch("chance/", attackers=10, defenders=6, keep=8))
    assert (reply.select_one("#chance b").text, reply.select_one("#blitz-chance").text) == (
        "80.8%",
        "2.1%",
    )


def test_the_chance_links_to_the_same_battles_odds():
    seat = Seat(table_where())
    Seat(f"{seat.address}edition/").submit(edition="lotr")
    seat.open().press("set", attackers=10, defenders=8)
    link = seat.press("marker?side=attack&marker=leader&count=1").page.select_one("#chance a")
    assert link.b.text == seat.open(link["href"]).page.select_one(".odds-win").text == "90.1%"


def test_markers_are_offered_by_the_edition_and_stay_with_their_territory():
    def markers():
        return {text_of(b): b["aria-pressed"] for b in seat.page.select("#markers button")}

    seat = Seat(table_where(2))
    assert markers() == {}
    Seat(f"{seat.address}edition/").submit(edition="legacy")
    seat.open().tap("Bunker")
    assert markers() == {"Bunker": "true", "Ammo shortage": "false", "Fortified": "false"}
    seat.battle(60, 2, "blitz").tap("Move in and press on")
    assert markers()["Bunker"] == "false"


def test_eight_sided_dice_are_marked():
    seat = Seat(table_where())
    Seat(f"{seat.address}edition/").submit(edition="2210")
    seat.open().tap("Space station").battle(9, 9)
    sides = {(die["data-side"], die["data-sides"]) for die in seat.page.select("[data-face]")}
    assert sides == {("attack", "6"), ("defence", "8")}


@pytest.mark.parametrize("action", ["roll", "blitz"])
def test_the_slower_of_two_phones_is_shown_the_roll_and_not_told_to_try_again(action):
    quick = Seat(table_where(attackers=27, defenders=22))
    slow = Seat(quick.address)
    quick.roll()
    assert slow.roll(action=action).alert == "Another phone rolled first. This is that roll."
    assert (slow.response.status_code, slow.numbers, slow.armies) == (409, [1], quick.armies)
