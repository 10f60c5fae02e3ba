import time
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.test import Client

from battles.services.hosting import accounts, welcome


@pytest.fixture
def password(db):
    return accounts.create_first_gm()


def sign_in(password, *, name="gm", browser=None, address="192.168.1.7"):
    form = {"username": name, "password": password}
    return (browser or Client()).post("/admin/login/", form, REMOTE_ADDR=address)


def guess(times=10, **options):
    return [sign_in("wrong", **options).status_code for _ in range(times)]


def let_pass(minutes):
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=minutes))


def test_ten_wrong_passwords_lock_that_name_at_that_address_only(password):
    assert guess() == [200] * 9 + [429]
    assert "Too many wrong passwords" in sign_in(password).text
    assert sign_in(password, address="192.168.1.8").status_code == 302


def test_guessing_another_name_does_not_lock_the_gm_out(password):
    guess(name="admin")
    assert sign_in(password).status_code == 302


def test_the_lock_ends_after_five_minutes_even_if_the_guessing_goes_on(password):
    guess()
    let_pass(4)
    assert guess(2) == [429, 429]
    let_pass(2)
    assert sign_in(password).status_code == 302


def test_a_browser_that_the_gm_has_used_is_never_locked_out(password):
    laptop = Client()
    sign_in(password, browser=laptop)
    laptop.post("/admin/logout/")
    guess()
    assert sign_in(password, browser=laptop).status_code == 302


def test_having_used_one_account_gives_no_free_guesses_at_another(password, django_user_model):
    django_user_model.objects.create_user("ana", password="her own", is_staff=True)
    phone = Client()
    assert sign_in("her own", name="ana", browser=phone).status_code == 302
    assert guess(browser=phone)[-1] == 429


def test_a_new_password_lifts_the_lock(password):
    guess()
    assert sign_in(accounts.reset_password(name="gm")).status_code == 302


@pytest.mark.parametrize("name", ["g\0m", "x" * 5000, ""], ids=["NUL", "long", "blank"])
def test_a_name_that_cannot_be_one_is_just_wrong(password, name):
    assert sign_in(password, name=name).status_code == 200


@pytest.fixture
def link(password):
    return f"/admin/welcome/{welcome.issue_token()}/"


def lands_on(browser, address):
    return browser.get(address, follow=True).wsgi_request.path


def choose(browser, password):
    form = {"new_password1": password, "new_password2": password}
    return browser.post("/admin/password/?first=1", form, follow=True)


def test_the_link_first_leads_to_choosing_a_password_and_later_to_the_desk(link, password):
    browser = Client()
    assert lands_on(browser, link) == "/admin/password/"
    assert "too common" in choose(browser, "password").text
    assert choose(browser, "a long walk").wsgi_request.path == "/admin/phones/"
    assert [sign_in(each).status_code for each in [password, "a long walk"]] == [200, 302]
    assert lands_on(Client(), f"/admin/welcome/{welcome.issue_token()}/") == "/admin/"


def test_a_gm_who_skips_that_has_the_printed_password_and_can_choose_later(link, password):
    browser = Client()
    browser.get(link)
    assert 'href="/admin/password/"' in browser.get("/admin/").text
    assert sign_in(password).status_code == 302


def test_after_signing_in_by_password_a_new_one_needs_the_old(password):
    browser = Client()
    sign_in(password, browser=browser)
    assert choose(browser, "a long walk").wsgi_request.path == "/admin/password_change/"
    assert sign_in(password).status_code == 302


def test_the_link_works_once(link):
    Client().get(link)
    reply = Client().get(link, follow=True)
    assert reply.wsgi_request.path == "/admin/login/"
    assert "That link works once" in reply.text


@pytest.mark.parametrize(("seconds", "page"), [(110, "/admin/password/"), (121, "/admin/login/")])
def test_the_link_lasts_two_minutes(link, monkeypatch, seconds, page):
    later = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: later)
    assert lands_on(Client(), link) == page


def test_another_device_neither_gets_in_by_the_link_nor_uses_it_up(link):
    phone = Client(REMOTE_ADDR="192.168.1.7", HTTP_HOST="localhost", HTTP_X_FORWARDED_FOR="::1")
    assert lands_on(phone, link) == "/admin/login/"
    assert lands_on(Client(), link) == "/admin/password/"


def test_no_link_works_behind_a_proxy(link, settings):
    settings.PUBLIC_URL = "https://risk.example.org"
    assert lands_on(Client(), link) == "/admin/login/"


def test_the_link_signs_in_no_account_that_was_turned_off(link, django_user_model):
    django_user_model.objects.update(is_active=False)
    assert lands_on(Client(), link) == "/admin/login/"
