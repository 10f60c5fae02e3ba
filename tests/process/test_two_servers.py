"""Two servers on one PostgreSQL database: whatever races in a campaign happens exactly once."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psycopg
import pytest

from tests.process.campaign import exported, load, order_form, resolve_form, text_at
from tests.process.databases import waiting_for_locks
from tests.server import Server, fresh_database, wait_until

pytestmark = pytest.mark.postgresql

WRITERS = """SELECT pid FROM pg_stat_activity
    WHERE datname = current_database() AND backend_xid IS NOT NULL"""


class Pair:
    def __init__(self, first, second):
        self.first, self.second = first, second
        self.database_url = first.environment["DATABASE_URL"]

    def rivals_of(self, client):
        """Four phones with its cookies, two at each server."""
        return [each.client(cookies=dict(client.cookies)) for each in [self.first, self.second] * 2]

    def race(self, requests):
        """No request may write until each has read what it can, and waits to."""
        with ThreadPoolExecutor(len(requests)) as pool:
            with psycopg.connect(self.database_url) as gate:
                gate.execute("LOCK TABLE battles_game, battles_campaign IN EXCLUSIVE MODE")
                running = [pool.submit(request) for request in requests]
                wait_until(lambda: waiting_for_locks(gate) == len(requests), "all are at the gate")
            return [each.result() for each in running]


@pytest.fixture(scope="module")
def pair(tmp_path_factory, migrated):
    with fresh_database() as url:
        first, second = (
            Server(tmp_path_factory.mktemp("data"), database_url=url, RISKWEB_SECRET_KEY="shared")
            for _ in range(2)
        )
        with first.copy_database_of(migrated), second:
            yield Pair(first, second)


class Frontier:
    """A new campaign, and Red's phones."""

    def __init__(self, pair):
        self.pair, self.red = pair, pair.first.client()
        self.key, links = load(pair.first)
        self.home = self.red.get(links["r"]).path

    def orders(self, order, variants, **fields):
        """One for each phone, from pages opened at the same moment."""
        home, form = order_form(self.red, self.home, order, **fields)
        return [
            partial(phone.post, home, form | variant, htmx=True)
            for phone, variant in zip(self.pair.rivals_of(self.red), variants, strict=True)
        ]

    def resolves(self):
        gm = self.pair.first.client()
        gm.sign_in(self.pair.first.password)
        return [partial(desk.post, *resolve_form(desk)) for desk in self.pair.rivals_of(gm)]

    def stored(self):
        return exported(self.pair.second, self.key)


@pytest.fixture
def game(pair):
    return Frontier(pair)


def statuses(replies):
    return sorted(reply.status for reply in replies)


def test_racing_routes_for_one_unit_leave_one_of_them(pair, game):
    goals = ["A1", "A2", "B2", "C1"]
    replies = pair.race(game.orders("move", [{"route": goal} for goal in goals], unit="red"))

    assert statuses(replies) == [200] * 4
    [plan] = {text_at(phone.get(game.home), "[data-cell=B1]") for phone in pair.rivals_of(game.red)}
    assert sum(f"Marches to {goal}." in plan for goal in goals) == 1
    assert list(game.stored()["orders"]["moves"]) == ["red"]


def test_racing_scouts_spend_no_more_looks_than_the_unit_has(pair, game):
    cells = [{"cell": cell} for cell in ["D1", "D2", "E1", "E2"]]
    replies = pair.race(game.orders("scout", cells, unit="red"))

    assert statuses(replies) == [200, 200, 422, 422]
    assert len(game.stored()["state"]["sightings"]["r"]) == 2


def test_one_purchase_sent_to_both_servers_is_made_once(pair, game):
    replies = pair.race(game.orders("raise", [{}] * 4, name="Levy", kind="army", cell="A2"))

    assert statuses(replies) == [200] * 4
    assert [each["name"] for each in game.stored()["orders"]["raisings"]] == ["Levy"]


def test_of_racing_purchases_for_one_cell_one_is_made_and_the_other_phones_are_told(pair, game):
    levies = [{"name": name} for name in ["First", "Second", "Third", "Fourth"]]
    replies = pair.race(game.orders("raise", levies, kind="army", cell="A2"))

    assert statuses(replies) == [200, 422, 422, 422]
    [made] = (levy for levy, reply in zip(levies, replies, strict=True) if reply.status == 200)
    assert [each["name"] for each in game.stored()["orders"]["raisings"]] == [made["name"]]


def test_a_passed_deadline_that_both_notice_resolves_one_day(pair, game):
    """The first to notice is held in the middle of its resolve until the second has begun too."""
    poll = game.home + game.red.get(game.home).soup.select_one("[hx-get^=poll]")["hx-get"]
    phones = pair.rivals_of(game.red)
    assert statuses(phone.get(poll) for phone in phones) == [204] * 4

    with psycopg.connect(pair.database_url, autocommit=True) as database:
        with psycopg.connect(pair.database_url) as gate:
            gate.execute("LOCK TABLE battles_faction IN EXCLUSIVE MODE")
            database.execute(
                """UPDATE battles_campaign SET at_deadline = 'resolve',
                first_deadline = now() - interval '3 days', deadline = now() - interval '3 days'
                WHERE game_ptr_id = (SELECT id FROM battles_game WHERE key = %s)""",
                [game.key],
            )
            wait_until(lambda: waiting_for_locks(gate) == 2, "both have begun")
        wait_until(lambda: not database.execute(WRITERS).fetchall(), "both have finished")

    assert [phone.get(poll).headers["HX-Trigger"] for phone in phones] == ["news"] * 4
    assert {text_at(phone.get(game.home), "h1") for phone in phones} == {"Day 2"}
    assert len(game.stored()["days"]) == 1


def test_resolve_pressed_on_both_resolves_one_day(pair, game):
    replies = pair.race(game.resolves())

    assert sum("Day 1 is resolved." in reply.text for reply in replies) == 1
    assert sum("The game has moved on" in reply.text for reply in replies) == 3
    stored = game.stored()
    assert (stored["state"]["day"], len(stored["days"])) == (2, 1)


def test_of_an_order_and_a_resolve_that_race_one_wins_and_the_other_is_refused(pair, game):
    at_first = game.resolves()[0]
    at_second = game.orders("move", [{}] * 4, unit="red", route="C1")[1]
    resolve, order = pair.race([at_first, at_second])

    stored = game.stored()
    if order.status == 200:
        assert "Orders have changed since the preview" in resolve.text
        assert (stored["state"]["day"], list(stored["orders"]["moves"])) == (1, ["red"])
    else:
        assert order.status == 409
        assert (stored["state"]["day"], stored["orders"]["moves"]) == (2, {})
