"""A superuser adds a game master, who comes in by a link."""

from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.test import Client

from tests.admin.desk import Desk, account, alerts, signed_in, soup, words
from tests.campaigns import live

PAGE = "/admin/masters/"
CHOSEN = "four words at least"
FORM = {"username": "Ana María", "new_password1": CHOSEN, "new_password2": CHOSEN}


@pytest.fixture
def root(db):
    desk = Desk(live(name="Summer"), "root")
    desk.campaign.masters.update(is_superuser=True)
    return desk


def add(root, name="Ana María", **typed):
    return root.press(root.visit(PAGE), "Add, and", name=name, **typed)


def link_on(page):
    return urlsplit(page.select_one("#invitation")["value"]).path


def is_in(client):
    return client.get("/admin/").status_code == 200


def test_the_new_gm_chooses_a_password_and_sees_only_their_campaigns(root):
    live(name="Winter")
    link, phone = link_on(add(root, campaigns=root.campaign.pk)), Client()
    front = phone.post(link, FORM, follow=True).text
    assert "Summer" in front
    assert "Winter" not in front
    Client().post("/admin/login/", {"username": "Ana María", "password": CHOSEN})
    assert User.objects.get(username="Ana María").check_password(CHOSEN)
    assert phone.get(PAGE).status_code == 403


def test_a_preview_or_a_weak_password_does_not_use_the_link_up(root):
    link, preview = link_on(add(root)), Client()
    assert preview.head(link).status_code == preview.get(link).status_code == 200
    assert alerts(soup(preview.post(link, {"new_password1": "a", "new_password2": "a"})))
    assert not is_in(preview)
    (phone := Client()).post(link, FORM)
    assert is_in(phone)


def test_it_works_once_though_the_same_form_may_come_again(root):
    link, same, other = link_on(add(root)), Client(), Client()
    Client().post(link, FORM)
    same.post(link, FORM)
    theirs = dict.fromkeys(["new_password1", "new_password2"], "some other words")
    assert "has been used" in other.post(link, FORM | theirs, follow=True).text
    assert (is_in(same), is_in(other)) == (True, False)
    assert User.objects.get(username="Ana María").check_password(CHOSEN)


@pytest.mark.parametrize(("hours", "works"), [(23, True), (25, False)])
def test_it_works_for_a_day(root, monkeypatch, hours, works):
    link, then = link_on(add(root)), default_token_generator._now() + timedelta(hours=hours)
    monkeypatch.setattr(default_token_generator, "_now", lambda: then)
    (phone := Client()).post(link, FORM)
    assert is_in(phone) == works


def test_a_new_link_ends_the_old_link_password_and_sessions(root):
    page = add(root)
    first, second = link_on(page), link_on(root.press(page, "Make a new link"))
    assert Client().get(first).status_code == 302
    (phone := Client()).post(second, FORM)
    assert not root.visit(page.location).select("#invitation")
    third = link_on(root.press(root.visit(page.location), "Make a new link"))
    assert not is_in(phone)
    assert [Client().get(each).status_code for each in (second, third)] == [302, 200]


@pytest.mark.parametrize("name", ["ROOT", " ", "a\u200bb", "x" * 200])
def test_a_bad_name_is_refused(root, name):
    assert alerts(add(root, name))
    assert User.objects.count() == 1


def test_only_the_ticks_that_were_changed_count(root):
    winter, spring = live(name="Winter"), live(name="Spring")
    ana = account("ana", root.campaign)
    page = root.visit(f"{PAGE}{ana.pk}/")
    ana.campaigns.add(spring)
    root.press(page, "Save", campaigns=winter.pk)
    assert set(ana.campaigns.all()) == {winter, spring}


def test_a_campaign_keeps_its_last_gm(root):
    ana = account("ana", winter := live(name="Winter"))
    page = root.press(root.visit(f"{PAGE}{ana.pk}/"), "Save", campaigns=[])
    assert alerts(page) == ["Winter: A campaign needs at least one game master."]
    assert winter.masters.get() == ana


def test_a_superuser_cannot_shut_themselves_out(root):
    own = User.objects.get()
    root.client.post(f"{PAGE}{own.pk}/", {"new_link": "yes"})
    own.refresh_from_db()
    assert own.is_superuser
    assert own.has_usable_password()


def test_no_other_gm_sees_or_makes_a_link(root):
    page, gm = add(root), signed_in(account("gm"))
    for address in PAGE, page.location:
        assert gm.get(address).status_code == 403
        assert gm.post(address, {"name": "mine", "new_link": "yes"}).status_code == 403
    assert Client().get(link_on(page)).status_code == 200


def test_djangos_forms_stay_unlinked_and_their_bad_russian_unseen(root):
    ana = account("ana")
    root.client.cookies["django_language"] = "ru"
    ours = ["/admin/", PAGE, f"{PAGE}{ana.pk}/", root.address("details")]
    for address in *ours, "/admin/auth/user/", "/admin/auth/user/add/":
        page = root.visit(address)
        assert "Добавить пользователь" not in words(page), address
        if address in ours:
            assert not page.select("[href*='/auth/user/']:not([href$='/delete/'])")


def test_campaigns_of_one_name_are_told_apart(root):
    twin = live(name="Summer")
    live(name="Winter")
    type(twin).objects.filter(pk=twin.pk).update(created=twin.created - timedelta(days=3))
    labels = {
        words(box.find_parent("label")) for box in root.visit(PAGE).select("[name=campaigns]")
    }
    assert len(labels) == 3
    assert "Winter" in labels
