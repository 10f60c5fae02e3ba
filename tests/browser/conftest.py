"""Chromium at phone size, against a live server."""

import os
import shutil
import threading

import pytest
from django.core.signals import request_finished, request_started
from playwright.sync_api import expect, sync_playwright

from tests.server import wait_until

BROWSERS = ["chromium", "chromium-browser", "google-chrome"]
PATIENCE_MS = 60_000

expect.set_options(timeout=PATIENCE_MS)  # it does not follow the context's


@pytest.fixture(scope="package")
def chromium():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("no Chromium: install it, or set CHROMIUM to its path")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def site(live_server, transactional_db):
    """Its address. Requests outlive their phones, and must end before the database is emptied."""
    answering = set()

    def begin(**_):
        answering.add(threading.current_thread())

    def end(**_):
        answering.discard(threading.current_thread())

    request_started.connect(begin)
    request_finished.connect(end)
    yield live_server.url
    wait_until(lambda: not any(each.is_alive() for each in answering.copy()), "all is answered")
    request_started.disconnect(begin)
    request_finished.disconnect(end)


@pytest.fixture
def new_phone(chromium, site):
    """Make a page with cookies of its own. A script error or a blocked resource fails the test."""
    contexts, complaints = [], []

    def note_blocked(message):
        if "Content Security Policy" in message.text:
            complaints.append(message.text)

    def make(*, width=390, height=740, **options):
        context = chromium.new_context(
            base_url=site,
            viewport={"width": width, "height": height},
            **{"has_touch": True, "locale": "en", **options},
        )
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.on("console", note_blocked)
        return page

    yield make
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def phone(new_phone):
    return new_phone()
