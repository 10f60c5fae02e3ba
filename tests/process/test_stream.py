"""Event streams and deadlines on the real server."""

import http.client

import pytest

from tests.process.campaign import exported, load, order_form
from tests.process.dice import roll
from tests.server import PATIENCE, Server, wait_until


class Stream:
    """Opened with a phone's cookies, as its page would."""

    def __init__(self, server, phone, path):
        self.connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
        cookies = "; ".join(f"{name}={value}" for name, value in phone.cookies.items())
        self.connection.request("GET", f"{path}events/", headers={"Cookie": cookies})
        self.reply = self.connection.getresponse()
        self.last = None
        server.clients.append(self.connection)

    def next(self):
        """The next revision that it says, or None once it has ended. Heartbeats are skipped."""
        for line in iter(self.reply.readline, b""):
            if line.strip() and (revision := int(line.removeprefix(b"data: "))) != self.last:
                self.last = revision
                return revision
        return None


def joined(server, link):
    phone = server.client()
    return phone, phone.get(link).path


def desk_of(server, key):
    number = server.shell(
        f"from battles.models import Campaign; print(Campaign.objects.get(key='{key}').pk)"
    )
    gm = server.client()
    gm.sign_in(server.password)
    return gm, f"/admin/battles/campaign/{number.strip()}/"


def test_players_and_watchers_hear_each_roll(shared_server):
    phone = shared_server.client()
    table = roll(phone, phone.get("/"))
    watch = phone.get(f"{table.path}share/").text.partition("/watch/")[2][:33]
    streams = [Stream(shared_server, phone, path) for path in (table.path, f"/watch/{watch}")]
    headers = streams[0].reply.headers
    assert headers["Content-Type"] == "text/event-stream"
    assert headers["Cache-Control"] == table.headers["Cache-Control"]
    for revision in 1, 2, 3:
        assert [stream.next() for stream in streams] == [revision] * 2
        table = roll(phone, table)


def test_a_faction_hears_its_own_orders_and_commands_but_not_the_enemy(shared_server):
    key, links = load(shared_server)
    (red, reds), (blue, blues) = (joined(shared_server, links[mark]) for mark in "rb")
    ours, theirs = Stream(shared_server, red, reds), Stream(shared_server, blue, blues)
    assert (ours.next(), theirs.next()) == (0, 0)
    for revision, cell in enumerate(["C1", "A1"], start=1):
        red.post(*order_form(red, reds, "move", unit="red", route=cell))
        assert ours.next() == revision
    shared_server.run("resolve", key)
    assert (ours.next(), theirs.next()) == (3, 1)


def test_a_stream_needs_the_right_of_its_page_and_ends_with_it(shared_server):
    key, links = load(shared_server)
    (red, reds), (blue, blues) = (joined(shared_server, links[mark]) for mark in "rb")
    gm, desk = desk_of(shared_server, key)
    stranger = shared_server.client()
    refused = [(stranger, reds), (gm, reds), (blue, f"/t/{'0' * 32}/"), (red, desk)]
    assert [Stream(shared_server, *each).reply.status for each in refused] == [403, 403, 404, 302]

    leaked, kept, gms = (
        Stream(shared_server, *each) for each in [(red, reds), (blue, blues), (gm, desk)]
    )
    assert (leaked.next(), kept.next(), gms.next()) == (0, 0, 1)  # `load` made the screen's link
    shared_server.shell(
        "from battles.models import Faction; from battles.services.campaign import links\n"
        f"links.replace_link(faction=Faction.objects.get(key='{reds.split('/')[2]}'), by='gm')"
    )
    assert (leaked.next(), gms.next()) == (None, 2)

    gm.post("/admin/logout/")
    blue.post(*order_form(blue, blues, "ready", ready="true"))
    assert (kept.next(), gms.next()) == (1, None)

    shared_server.shell(
        f"from battles.models import Campaign; Campaign.objects.get(key='{key}').delete()"
    )
    assert kept.next() is None


def set_deadline(server, key, at_deadline, seconds):
    server.shell(
        "from datetime import timedelta; from django.utils import timezone\n"
        "from battles.models import Campaign\n"
        f"at = timezone.now() + timedelta(seconds={seconds})\n"
        f"Campaign.objects.filter(key='{key}').update(\n"
        f"    at_deadline='{at_deadline}', deadline=at, first_deadline=at)"
    )


@pytest.mark.parametrize(("at_deadline", "shown"), [("lock", "are locked"), ("resolve", "Day 2")])
def test_a_deadline_falls_due_with_no_phone_asking(shared_server, at_deadline, shown):
    key, links = load(shared_server)
    red, home = joined(shared_server, links["r"])
    stream = Stream(shared_server, red, home)
    assert stream.next() == 0
    set_deadline(shared_server, key, at_deadline, seconds=1)
    assert stream.next() == 1
    assert shown in red.get(home).soup.select_one(".play-status").text


def test_after_downtime_two_servers_pass_one_day_and_hear_each_other(installation, migrated):
    installation.copy_database_of(migrated).folder.mkdir(exist_ok=True)
    key, links = load(installation)
    set_deadline(installation, key, "resolve", seconds=-5 * 24 * 60 * 60)
    url = installation.environment["DATABASE_URL"]
    with installation as one, Server(installation.folder, database_url=url) as other:
        wait_until(lambda: exported(one, key)["days"], "the day is resolved")
        red, home = joined(one, links["r"])
        stream = Stream(other, red, home)
        assert stream.next() == 1
        red.post(*order_form(red, home, "ready", ready="true"))
        assert stream.next() == 2
        assert len(exported(one, key)["days"]) == 1


def test_ctrl_c_ends_open_streams_and_stops_quietly(server):
    phone = server.client()
    table = roll(phone, phone.get("/"))
    streams = [Stream(server, phone, table.path) for _ in range(20)]
    assert [stream.next() for stream in streams] == [1] * 20
    assert server.stop() == 0
    assert [stream.next() for stream in streams] == [None] * 20
    assert "ERROR" not in server.output
