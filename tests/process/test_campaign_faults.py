"""Pull the plug on a campaign: every acknowledged order stays, and a day passes whole or not."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count
from threading import Barrier

import psycopg
import pytest

from tests.campaigns import FRONTIER
from tests.process.campaign import exported, load, order_form, resolve_form, text_at
from tests.process.databases import file_moved_away, postgresql_away, query, waiting_for_locks
from tests.server import PATIENCE, POSTGRESQL, wait_until

AT_WAR = FRONTIER.replace("[5, 20, 1, 2]", '[5, 20, 1, 2], route = ["C1", "D1"]').replace(
    "[2, 4, 2, 1]", '[2, 4, 2, 1], route = ["B4", "C4", "D4"]'
)
BALLAST = 8 * 2**20  # more than SQLite keeps in memory, so the unfinished day reaches the disk


def test_after_kill_9_every_acknowledged_order_is_there_and_a_retry_is_safe(server):
    game, links = load(server)
    phones = {mark: server.client() for mark in links}
    armies = {"r": "red", "b": "blue"}
    acknowledged, in_flight = {mark: [] for mark in links}, {}
    abreast = Barrier(len(phones), timeout=PATIENCE)

    def play(mark):
        phone = phones[mark]
        asking = {"unit": armies[mark], "stat": "attack", "points": 1, "means": "agitation"}
        home, form = order_form(phone, phone.get(links[mark]).path, "improve", **asking)
        abreast.wait()  # or one might reach the day's limit of purchases before the other began
        with suppress(ConnectionError):
            for serial in count(int(form["serial"])):
                in_flight[mark] = home, form | {"serial": serial, "deed": f"Speech {serial}"}
                assert phone.post(*in_flight[mark], htmx=True).status == 200
                acknowledged[mark].append(f"Speech {serial}")

    def kept():
        asked = exported(server, game)["orders"]["improvements"]
        return {mark: [each["deed"] for each in asked if each["faction"] == mark] for mark in links}

    with ThreadPoolExecutor(len(phones)) as pool:
        players = [pool.submit(play, mark) for mark in phones]
        try:
            wait_until(lambda: min(map(len, acknowledged.values())) > 3, "all give orders")
        finally:
            server.kill()
    for player in players:
        player.result()
    server.start()

    whole = {mark: [*acknowledged[mark], in_flight[mark][1]["deed"]] for mark in links}
    for mark, deeds in kept().items():
        assert deeds in (acknowledged[mark], whole[mark])
        assert phones[mark].post(*in_flight[mark], htmx=True).status == 200
    assert kept() == whole


@contextmanager
def stalled_on_sqlite(server):
    """A trigger spills the transaction into the write-ahead log, and then never ends."""
    file, log = server.folder / "riskweb.sqlite3", server.folder / "riskweb.sqlite3-wal"
    query(file, "CREATE TABLE ballast (bytes)")
    query(
        file,
        f"""CREATE TRIGGER stall AFTER UPDATE OF day ON battles_campaign BEGIN
            INSERT INTO ballast VALUES (zeroblob({2 * BALLAST}));
            SELECT count(*) FROM (WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT 1 FROM n)
                SELECT * FROM n);
        END""",
    )
    yield lambda: log.exists() and log.stat().st_size > BALLAST
    query(file, "DROP TRIGGER stall")


@contextmanager
def stalled_on_postgresql(server):
    """This lock lets the campaign's row be read and locked, but not written."""
    with psycopg.connect(server.environment["DATABASE_URL"]) as holder:
        holder.execute("LOCK TABLE battles_campaign IN SHARE MODE")
        yield lambda: waiting_for_locks(holder) == 1


def test_after_kill_9_in_a_resolve_there_is_no_half_day_and_resolve_can_be_pressed_again(server):
    """It is held where the day's number is written: after units, cells, orders and history."""
    game, links = load(server, AT_WAR)
    gm, red = server.client(), server.client()
    gm.sign_in(server.password)
    home = red.get(links["r"]).path
    red.post(*order_form(red, home, "raise", name="Levy", kind="army", cell="A2"))
    form, before = resolve_form(gm), exported(server, game)

    stalled = stalled_on_postgresql if POSTGRESQL else stalled_on_sqlite
    with stalled(server) as is_held, ThreadPoolExecutor() as pool:
        pressed = pool.submit(gm.post, *form)
        try:
            wait_until(is_held, "the resolve is nearly done")
        finally:
            server.kill()
        with pytest.raises(ConnectionError):
            pressed.result()
    server.start()

    assert exported(server, game) == before
    assert text_at(red.get(home), "h1") == "Day 1"

    assert "Day 1 is resolved." in gm.post(*form).text
    server.kill()
    server.start()

    report = text_at(red.get(f"{home}?show=reports"))
    for line in "Day 2", "Battle at D1", "Captures C4.", "Raised at A2 for 10 coins.":
        assert line in report
    assert len(exported(server, game)["days"]) == 1


def test_a_factions_secret_is_in_no_output_of_the_server_and_in_no_export(server):
    game, links = load(server)
    link, red = links["r"], server.client()
    home = red.get(link).path
    march = order_form(red, home, "move", unit="red", route="C1")
    replies = [
        red.post(*march),
        red.get(f"{home}poll/"),
        red.post(home, {"order": "no such order"}, headers={"Referer": server.url + link}),
        red.get(f"{link}typo"),
        red.get(link, headers={"Host": "not a host"}),
        server.client().post(link),
    ]
    with (postgresql_away if POSTGRESQL else file_moved_away)(server):
        replies += [red.post(*march), red.get(link)]
    server.stop()

    assert [reply.status for reply in replies] == [200, 200, 400, 404, 400, 403, 503, 503]
    assert "503 for POST" in server.output
    assert "503 for GET" in server.output
    secret = link.split("/")[2]
    assert secret not in server.output
    assert secret not in json.dumps(exported(server, game))
