"""Chromium at phone size, against the real server."""

from contextlib import closing

import pytest
from django.conf import settings
from django.contrib.auth.models import User
from django.db import connection
from playwright.sync_api import expect, sync_playwright

from tests.browser import reset
from tests.browser.waiting import NOTE_STREAMS
from tests.networks import LAN_NAME
from tests.programs import program
from tests.server import Client, Server, url_of

PATIENCE_MS = 60_000

expect.set_options(timeout=PATIENCE_MS)  # it does not follow the context's


@pytest.fixture(scope="package")
def chromium():
    path = program(
        "CHROMIUM", "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=[f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"]
        )
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def site_server(django_db_setup, django_db_blocker, tmp_path_factory):
    """`riskweb serve` on the tests' own database, so they can set up and check through the ORM."""
    server = Server(
        tmp_path_factory.mktemp("site"),
        database_url=url_of(connection.settings_dict),
        settings="tests.browser.settings",
        RISKWEB_SECRET_KEY=settings.SECRET_KEY,
    )
    with server:
        with django_db_blocker.unblock():
            User.objects.all().delete()  # the account that a first start makes
        yield server


@pytest.fixture
def site(site_server, transactional_db):
    """The server's address. An exception in the server fails the test."""
    earlier = len(site_server.output)
    yield site_server.url
    with closing(Client(site_server.port)) as client:
        assert client.get(reset.PATH).status == 200
    assert "Traceback" not in site_server.output[earlier:], site_server.output[earlier:]


@pytest.fixture
def new_phone(chromium, site):
    """Make a page with cookies of its own. A script error or a blocked resource fails the test."""
    contexts, complaints = [], []

    def note_blocked(message):
        if "Content Security Policy" in message.text:
            complaints.append(message.text)

    def make(*, width=390, height=740, **options):
        context = chromium.new_context(
            viewport={"width": width, "height": height},
            **{"base_url": site, "has_touch": True, "locale": "en", **options},
        )
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(NOTE_STREAMS)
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
