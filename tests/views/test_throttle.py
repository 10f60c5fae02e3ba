from dataclasses import replace
from types import SimpleNamespace

import pytest
from django.test import RequestFactory

from battles.views import throttle

TWICE = replace(throttle.BLITZES, a_minute=2)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Stopped, so that no test straddles two minutes."""
    clock = SimpleNamespace(now=1_800_000_000, time=lambda: clock.now)
    monkeypatch.setattr(throttle, "time", clock)
    return clock


def allowed(limit, address="192.168.1.7"):
    try:
        limit.spend(RequestFactory().get("/", REMOTE_ADDR=address))
    except throttle.TooOften:
        return False
    return True


def test_a_limit_holds_for_one_kind_one_address_and_one_minute(clock):
    assert [allowed(TWICE) for _ in range(3)] == [True, True, False]
    assert allowed(TWICE, "192.168.1.8")
    assert allowed(replace(throttle.ODDS, a_minute=2))
    clock.now += 60
    assert allowed(TWICE)


@pytest.mark.parametrize(
    "addresses",
    [["2001:db8::1", "2001:db8::2", "2001:db8::3"], ["10.0.0.1", "10.0.0.1", "::ffff:10.0.0.1"]],
)
def test_one_subscribers_addresses_count_as_one(addresses):
    assert [allowed(TWICE, address) for address in addresses] == [True, True, False]


def test_counting_needs_no_database(db, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert allowed(TWICE)


def test_a_whole_event_may_start_two_tables_a_phone_but_a_flood_is_stopped():
    assert all(allowed(throttle.NEW_TABLES) for _ in range(2 * throttle.PHONES_AT_AN_EVENT))
    assert not all(allowed(throttle.NEW_TABLES) for _ in range(throttle.NEW_TABLES.a_minute))


def test_a_view_over_its_limit_answers_429(client, monkeypatch):
    monkeypatch.setattr(throttle.ODDS, "a_minute", 1)
    assert client.get("/odds/?attackers=5&defenders=3").status_code == 200
    reply = client.get("/odds/?attackers=5&defenders=3", headers={"HX-Request": "true"})
    assert (reply.status_code, reply.text) == (429, throttle.ODDS.message)
    assert reply["Retry-After"] == "60"


def test_a_good_link_works_while_wrong_ones_are_refused(db, client, monkeypatch):
    monkeypatch.setattr(throttle.WRONG_LINKS, "a_minute", 2)
    assert [client.get(f"/join/{n}/").status_code for n in range(3)] == [404, 404, 429]
    assert client.get("/odds/").status_code == 200
