import os
import re
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import segno

from battles.management.commands.serve import Command
from tests.process.dice import roll, rolls_at
from tests.server import Server, wait_until

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and permissions")


def test_the_first_start_shows_a_password_that_works_and_later_ones_do_not(server):
    gm = server.client()
    assert gm.sign_in(server.password).path == "/admin/"
    assert f"Riskweb is at {server.url}/" in server.output

    assert server.stop() == 0
    server.start()

    assert gm.get("/admin/").path == "/admin/", "the secret key was kept, and so the session"
    assert server.stop() == 0
    assert server.output.count("Password:") == 1
    assert "Traceback" not in server.output


def test_a_lost_password_is_replaced_while_the_server_runs(server):
    new = server.run("reset-password").stdout.split()[-1]
    assert server.client().sign_in(server.password).path == "/admin/login/"
    assert server.client().sign_in(new).path == "/admin/"


def test_a_port_held_by_another_riskweb_is_named_and_nothing_is_set_up(shared_server, tmp_path):
    second = Server(tmp_path / "data")
    done = second.run("serve", "--host", "127.0.0.1", "--port", shared_server.port, check=False)
    assert done.returncode == 2
    assert f"Port {shared_server.port} is already in use" in done.stderr
    assert not second.folder.exists()


def test_servers_that_start_at_once_share_one_schema_one_key_and_one_gm(tmp_path, database_url):
    servers = [Server(tmp_path, database_url=database_url) for _ in range(3)]
    with ExitStack() as stack:
        with ThreadPoolExecutor() as pool:
            list(pool.map(stack.enter_context, servers))
        wait_until(lambda: all("Ctrl-C" in each.output for each in servers), "all have greeted")
        [first] = [each for each in servers if "Password:" in each.output]
        gm = first.client()
        gm.sign_in(first.password)
        for each in servers:
            assert each.client(cookies=gm.cookies).get("/admin/").path == "/admin/"


@posix
def test_the_secret_key_is_for_its_owner_alone(shared_server):
    assert (shared_server.folder / "secret-key").stat().st_mode & 0o077 == 0


@posix
@pytest.mark.parametrize("name", ["SIGKILL", "SIGHUP", "SIGTERM"])
def test_a_signal_to_the_main_process_leaves_no_worker_on_the_port(server, name):
    if signal.getsignal(getattr(signal, name)) == signal.SIG_IGN:
        pytest.skip("the tests run under nohup, which the server inherits and respects")
    server.process.send_signal(getattr(signal, name))
    wait_until(lambda: not server.is_listening(), "the port is free")


def test_a_quiet_poll_has_the_usual_headers_and_news_still_comes(shared_server):
    phone = shared_server.client()
    table = roll(phone, phone.get("/"))
    quiet = phone.get(f"{table.path}poll/?revision=1", htmx=True)
    assert quiet.status == 204
    for header in ["Content-Security-Policy", "Cache-Control"]:
        assert quiet.headers[header] == table.headers[header]

    roll(phone, table)
    assert list(rolls_at(phone.get(f"{table.path}poll/?revision=1", htmx=True))) == [2]
    assert phone.get(f"/t/{'0' * 32}/poll/?revision=1", htmx=True).status == 404


def test_phones_that_drop_out_in_the_middle_of_a_post_hold_nobody_up(shared_server):
    half_a_post = (
        "POST /language/ HTTP/1.1\r\nHost: riskweb\r\nContent-Length: 100\r\n"
        f"Cookie: csrftoken={'a' * 32}\r\nX-CSRFToken: {'a' * 32}\r\n"
        "Content-Type: application/x-www-form-urlencoded\r\n\r\nlanguage=ru"
    )
    with ExitStack() as stack:
        for _ in range(100):
            phone = stack.enter_context(socket.create_connection(("127.0.0.1", shared_server.port)))
            phone.sendall(half_a_post.encode())
        assert shared_server.client().get("/admin/login/").status == 200

        phone.shutdown(socket.SHUT_WR)
        assert b"django_language" not in phone.recv(4096), "half a form was acted on"


@pytest.mark.parametrize("parameter", ["charset=hex", "charset*=nope''a%41", "charset=undefined"])
def test_a_strange_charset_is_passed_over(shared_server, parameter):
    headers = {"Content-Type": f"text/plain; {parameter}"}
    assert shared_server.client().get("/odds/?attackers=%35", headers=headers).status == 200


@pytest.mark.parametrize("coloured", [True, False])
def test_the_terminal_shows_the_modules_of_the_qr_code(coloured):
    url = "http://192.168.1.20:8000/"
    drawn = Command(force_color=coloured, no_color=not coloured).qr_code(url)
    lines = drawn.replace("\x1b[30;107m", "").replace("\x1b[0m", "").splitlines()
    inked = [[block in half for block in line] for line in lines for half in ["▀█", "▄█"]]
    dark = [[ink == coloured for ink in row[3:-3]] for row in inked[3:-4]]
    assert dark == [list(map(bool, row)) for row in segno.make(url, micro=False).matrix]


def test_a_server_on_loopback_gives_out_no_lan_address_in_links(server):
    server.run("demo")
    gm = server.client()
    gm.sign_in(server.password)
    campaign = gm.get("/admin/battles/campaign/").soup.select_one("#result_list a[href*=change]")
    cards = gm.get(campaign["href"].partition("change/")[0] + "cards/").text
    assert set(re.findall(r"(http://[^/\s]+)/join/", cards)) == {server.url}
