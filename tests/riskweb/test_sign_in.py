from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.test import Client

from battles.services.hosting import accounts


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
