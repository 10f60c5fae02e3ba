"""`riskweb serve` in a terminal at a desktop, with a script in place of the browser."""

import os
import re
import signal
import subprocess
import sys
import threading
from contextlib import closing, contextmanager, suppress
from urllib.parse import urlsplit

import pytest

from battles.services.hosting.desktop import SIGNS_OF_NO_DESKTOP
from tests.networks import another_device
from tests.server import PATIENCE, wait_until

pytestmark = [
    pytest.mark.sqlite,
    pytest.mark.skipif(sys.platform != "linux", reason="needs a pseudo-terminal and 127.0.0.2"),
]

# It fails, and so notes nothing, unless the server is listening already.
BROWSER = f"""#!{sys.executable}
import pathlib, socket, sys, urllib.parse
address = urllib.parse.urlsplit(sys.argv[1])
socket.create_connection((address.hostname, address.port)).close()
pathlib.Path(__file__).with_name("address").write_text(sys.argv[1])
pathlib.Path(__file__).with_name("address").rename(pathlib.Path(__file__).with_name("opened"))
"""


@pytest.fixture
def desktop(installation, migrated, tmp_path):
    (browser := tmp_path / "browser").write_text(BROWSER)
    browser.chmod(0o700)
    installation.environment |= dict.fromkeys(SIGNS_OF_NO_DESKTOP, "")
    installation.environment |= {"DISPLAY": ":99", "BROWSER": str(browser)}
    return installation.copy_database_of(migrated)


@contextmanager
def in_a_terminal(server, *flags):
    screen, terminal = os.openpty()
    command = [*server.command, "--host", "127.0.0.1", "--port", str(server.port), *flags]
    process = subprocess.Popen(
        command, env=server.environment, stdin=terminal, stdout=terminal, stderr=terminal
    )
    os.close(terminal)

    def read():
        with suppress(OSError), os.fdopen(screen, encoding="utf-8") as lines:
            for line in lines:
                server.output += line

    (reader := threading.Thread(target=read, daemon=True)).start()
    try:
        wait_until(lambda: "Ctrl-C" in server.output and server.is_listening(), "it is ready")
        yield
    finally:
        process.send_signal(signal.SIGTERM)
        process.wait(PATIENCE)
        reader.join(PATIENCE)


def test_the_browser_opens_signed_in_and_the_gm_sees_the_first_phone_arrive(desktop, tmp_path):
    opened = tmp_path / "opened"
    gm, phone = desktop.client(), another_device(desktop)
    with in_a_terminal(desktop), closing(gm), closing(phone):
        wait_until(opened.exists, "the browser is opened")
        link = urlsplit(opened.read_text()).path
        assert phone.get(link).path.startswith("/admin/login/")

        form = {"new_password1": "a long walk", "new_password2": "a long walk"}
        assert gm.post(gm.get(link).path, form).path == "/admin/phones/"
        gm.get("/")
        assert gm.get("/admin/phones/poll/").status == 204
        phone.get("/")
        assert "A phone has got through" in gm.get("/admin/phones/poll/").text

        assert phone.sign_in("a long walk").path == "/admin/"
        gm.cookies.clear()
        assert gm.get(link).path.startswith("/admin/login/")
    assert link.split("/")[-2] not in desktop.output
    assert "Traceback" not in desktop.output
    assert len(desktop.output.splitlines()) <= 24


@pytest.mark.parametrize(
    ("flags", "variables"),
    [
        (["--no-browser"], {}),
        ([], {"RISKWEB_NO_BROWSER": "1"}),
        ([], {"RISKWEB_URL": "https://risk.example.org"}),
    ],
    ids=["flag", "setting", "proxy"],
)
def test_when_told_not_to_it_opens_nothing_and_prints_the_password(
    desktop, tmp_path, flags, variables
):
    desktop.environment |= variables
    with in_a_terminal(desktop, *flags), closing(desktop.client()) as client:
        assert client.get("/healthz").status == 200
    assert re.search(r"Password: \S+\s+Write it down", desktop.output)
    assert not (tmp_path / "opened").exists()


def test_outside_a_terminal_it_opens_nothing_and_prints_the_password(desktop, tmp_path):
    with desktop:
        assert desktop.client().sign_in(desktop.password).path == "/admin/"
    assert "Write it down" in desktop.output
    assert not (tmp_path / "opened").exists()
