import pytest

from tests.tables import Seat, soup_of, table_where, text_of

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
    assert (rolls_in(two, "latest"), rolls_in(two, "log")) == ([3], [2, 1])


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
    for page in ["share/", "names/", "edition/"]:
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
