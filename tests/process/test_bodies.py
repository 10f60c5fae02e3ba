"""Requests that are slow, huge, oddly framed or kept waiting, on the real server."""

import asyncio
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from urllib.parse import urlencode

import psutil
import pytest

from riskweb import bodies
from tests.process.dice import form_on, roll, rolls_at
from tests.process.test_faults import full_disk

FORM = {"Content-Type": "application/x-www-form-urlencoded"}
UPLOAD = {"Content-Type": "multipart/form-data; boundary=x"}
IMPORT = "/admin/battles/campaign/import/"
MEGABYTE = bytes(2**20)


def test_a_chunked_roll_is_rolled(shared_server):
    phone = shared_server.client()
    address, fields = form_on(phone.get("/"))
    body = urlencode(fields).encode()
    page = phone.request("POST", address, iter([body[:50], body[50:]]), headers=FORM)
    assert list(rolls_at(page)) == [1]


def test_another_apps_cookie_with_an_accent_is_passed_over(shared_server):
    phone = shared_server.client(cookies={"other": "café".encode().decode("latin-1")})
    assert list(rolls_at(roll(phone, phone.get("/")))) == [1]


@pytest.mark.parametrize(
    ("path", "status", "says"),
    [("/check/", 413, "at most 2 MB"), ("/", 413, "at most 8 MB"), ("/none/", 404, "nowhere")],
)
def test_a_body_over_its_routes_limit_is_refused_unread(shared_server, path, status, says):
    never_sent = UPLOAD | {"Content-Length": str(120 * 2**20)}
    reply = shared_server.client().request("POST", path, headers=never_sent)
    assert (reply.status, says in reply.text) == (status, True)


def test_a_chunked_body_is_refused_once_it_passes_the_limit(shared_server):
    reply = shared_server.client().request("POST", "/check/", iter([MEGABYTE] * 4), headers=UPLOAD)
    assert (reply.status, "at most 2 MB" in reply.text) == (413, True)


def test_stalled_uploads_share_a_cap_and_play_goes_on(shared_server):
    head = f"POST {IMPORT} HTTP/1.1\r\nHost: riskweb\r\nContent-Length: {101 * 2**20}\r\n\r\n"
    with ExitStack() as stack:
        for _ in range(3):
            sender = stack.enter_context(
                socket.create_connection(("127.0.0.1", shared_server.port))
            )
            sender.sendall(head.encode() + MEGABYTE * 100)
        assert sender.recv(4096).startswith(b"HTTP/1.1 503")
        phone = shared_server.client()
        assert list(rolls_at(roll(phone, phone.get("/")))) == [1]


@pytest.mark.skipif(not psutil.LINUX, reason="the fault is made by Linux's means")
def test_an_upload_to_a_full_disk_says_so(shared_server):
    with full_disk(shared_server):
        reply = shared_server.client().request("POST", "/check/", MEGABYTE, headers=UPLOAD)
    assert (reply.status, "disk is full" in reply.text) == (503, True)


@pytest.mark.sqlite
def test_writes_that_wait_for_the_database_hold_up_no_page(shared_server):
    phones = [shared_server.client() for _ in range(10)]
    pages = [roll(phone, phone.get("/")) for phone in phones]
    with ThreadPoolExecutor(len(phones)) as pool:
        with closing(sqlite3.connect(shared_server.folder / "riskweb.sqlite3")) as rival:
            rival.execute("BEGIN IMMEDIATE")
            rolls = [pool.submit(roll, *each) for each in zip(phones, pages, strict=True)]
            for page in pages:
                assert list(rolls_at(shared_server.client().get(page.path))) == [1]
            assert not any(each.done() for each in rolls)
        assert [max(rolls_at(each.result())) for each in rolls] == [2] * len(phones)


@pytest.mark.parametrize("seconds_between_bytes", [0.01, 60])
def test_a_sender_that_trickles_or_stalls_is_given_up_on(monkeypatch, seconds_between_bytes):
    monkeypatch.setattr(bodies, "SECONDS_OF_SILENCE", 0.1)
    scope, all_bodies = {"headers": []}, bodies.Bodies()

    async def receive():
        await asyncio.sleep(seconds_between_bytes)
        return {"type": "http.request", "body": b"x", "more_body": True}

    async def take():
        async with all_bodies.received(scope, receive, limit=1000) as body:
            return await body()

    with ThreadPoolExecutor() as pool:  # a browser test may have left a loop in this thread
        assert pool.submit(asyncio.run, take()).result()["body"] == b""
    assert isinstance(scope[bodies.REFUSAL], bodies.BodyTooSlow)
    assert not all_bodies.files
