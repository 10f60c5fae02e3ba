from datetime import timedelta

import pytest
from django.utils import timezone

from battles.models import AtDeadline, Campaign
from battles.services.campaign import rulings
from tests.campaigns import fresh, resolve, roll_back
from tests.views.campaign.phones import Phone, soup, words


def set_deadline(minutes, at_deadline):
    """As time passing would: nothing that a phone polls is raised."""
    deadline = timezone.now() + timedelta(minutes=minutes)
    Campaign.objects.update(deadline=deadline, first_deadline=deadline, at_deadline=at_deadline)


def test_no_news_is_204_from_one_query_even_for_a_gm(red, admin_user, django_assert_num_queries):
    set_deadline(5, AtDeadline.RESOLVE)
    red.client.force_login(admin_user)
    poll = red.poll_address()
    with django_assert_num_queries(1):
        reply = red.client.get(poll)
    assert reply.status_code == 204
    assert not reply.wsgi_request.session.accessed


@pytest.mark.parametrize(
    "news",
    [
        resolve,
        roll_back,
        lambda game: Phone(game).send("move"),
        lambda game: rulings.send_note(campaign=game, faction=None, text="Rain", by="gm"),
    ],
)
def test_news_wakes_the_page(game, red, news):
    resolve(game)
    poll = red.poll_address()
    news(game)
    assert red.client.get(poll)["HX-Trigger"] == "news"
    assert red.client.get(red.poll_address()).status_code == 204


def test_a_poll_resolves_a_day_that_is_due_once(game, red):
    poll = red.poll_address()
    set_deadline(-1, AtDeadline.RESOLVE)
    assert [red.client.get(poll).status_code for _ in range(2)] == [200, 200]
    assert fresh(game).day == 2


def test_a_poll_notices_that_orders_are_locked_and_then_rests(red, django_assert_num_queries):
    poll = red.poll_address()
    set_deadline(-1, AtDeadline.LOCK)
    assert red.client.get(poll).status_code == 200
    assert "orders are locked" in words(red.get())
    assert not soup(red.get()).select("#play form")
    assert "orders are locked" in words(red.send("move"), "[role=alert]")
    poll = red.poll_address()
    with django_assert_num_queries(1):
        assert red.client.get(poll).status_code == 204


def test_a_paused_clock_past_its_deadline_is_no_news(red):
    set_deadline(-1, AtDeadline.RESOLVE)
    Campaign.objects.update(paused_at=timezone.now())
    assert red.client.get(red.poll_address()).status_code == 204


def test_the_deadline_is_told_in_the_campaigns_zone(red):
    Campaign.objects.update(deadline="2100-01-15T17:00Z", time_zone="Europe/Madrid")
    assert words(red.get(), "time") == "Orders until Fri 15 Jan, 18:00 CET"
