"""Pull the plug, fill the disk, take the database away: what was acknowledged stays."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.process.databases import file_moved_away, postgresql_away
from tests.process.dice import form_on, roll, rolls_at
from tests.server import Server, wait_until


def test_a_table_survives_a_restart_and_its_open_page_still_rolls(server):
    phone = server.client()
    table = roll(phone, phone.get("/"))
    server.stop()
    server.start()
    assert rolls_at(phone.get(table.path)) == rolls_at(table)
    assert rolls_at(roll(phone, table)).keys() == {1, 2}


def test_after_kill_9_every_acknowledged_roll_is_there_and_a_retry_is_safe(server):
    phones = [server.client() for _ in range(4)]
    seen = {phone: roll(phone, phone.get("/")) for phone in phones}

    def play(phone):
        with suppress(ConnectionError):
            while True:
                page = roll(phone, seen[phone])
                assert page.status == 200
                seen[phone] = page

    with ThreadPoolExecutor(len(phones)) as pool:
        games = [pool.submit(play, phone) for phone in phones]
        try:
            wait_until(lambda: all(max(rolls_at(page)) > 3 for page in seen.values()), "all roll")
        finally:
            server.kill()
    for game in games:
        game.result()
    server.start()

    for phone, page in seen.items():
        last = max(rolls_at(page))
        assert rolls_at(phone.get(page.path))[last] == rolls_at(page)[last]
        roll(phone, page)  # the one that was in flight, which may or may not have been kept
        after = phone.get(page.path)
        assert max(rolls_at(after)) == last + 1
        armies = form_on(after)[1]
        assert int(armies["attackers"]) + int(armies["defenders"]) == 10_000 - 2 * (last + 1)


@pytest.mark.postgresql
def test_two_servers_on_one_database_make_one_roll_of_a_race(tmp_path, database_url):
    shared = {"database_url": database_url, "RISKWEB_SECRET_KEY": "the same on both"}
    with Server(tmp_path / "a", **shared) as a, Server(tmp_path / "b", **shared) as b:
        phone = a.client()
        page = phone.get("/")
        rivals = [each.client(cookies=dict(phone.cookies)) for each in [a, b] * 3]
        together = threading.Barrier(len(rivals))

        def press(rival, form):
            together.wait()
            return rival.post(*form)

        with ThreadPoolExecutor(len(rivals)) as pool:
            for number in range(1, 9):
                replies = list(pool.map(press, rivals, [form_on(page)] * len(rivals)))
                assert {reply.status for reply in replies} <= {200, 409}
                [table] = {reply.path for reply in replies if reply.status == 200}
                page = phone.get(table)
                assert max(rolls_at(page)) == number


@contextmanager
def full_disk(server):
    """The kernel refuses the worker's every write to a file."""
    worker = server.processes()[-1]
    before = worker.rlimit(psutil.RLIMIT_FSIZE)
    worker.rlimit(psutil.RLIMIT_FSIZE, (0, before[1]))
    yield
    worker.rlimit(psutil.RLIMIT_FSIZE, before)


@pytest.mark.skipif(not psutil.LINUX, reason="the faults are made by Linux's means")
@pytest.mark.parametrize(
    ("fault", "says", "health"),
    [
        pytest.param(full_disk, "disk is full", 200, marks=pytest.mark.sqlite),
        pytest.param(file_moved_away, "cannot reach its database", 503, marks=pytest.mark.sqlite),
        pytest.param(
            postgresql_away, "cannot reach its database", 503, marks=pytest.mark.postgresql
        ),
    ],
)
def test_a_fault_gets_a_clear_page_and_then_the_game_goes_on(server, fault, says, health):
    phone = server.client()
    phone.sign_in(server.password)  # a session is one more thing that the error page must not need
    table = roll(phone, phone.get("/"))

    with fault(server):
        page, line = roll(phone, table), roll(phone, table, htmx=True)
        assert phone.get("/healthz").status == health

    assert page.status == line.status == 503
    assert says in page.soup.select_one("[role=alert]").text
    assert line.headers.get_content_type() == "text/plain"
    assert says in line.text
    assert rolls_at(phone.get(table.path)) == rolls_at(table)
    assert rolls_at(roll(phone, table)).keys() == {1, 2}

    server.stop()
    assert "ERROR 503 for POST" in server.output
    assert "Traceback" not in server.output
    assert max(table.path.split("/"), key=len) not in server.output
