"""Russian has the longest words: every page must still fit a phone 320 px wide."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone, translation
from playwright.sync_api import expect

from battles.models import AtDeadline
from battles.rules.campaign.orders import Means
from battles.rules.campaign.units import Stat
from battles.services.campaign import orders, phases
from battles.services.campaign.demo import found_demo
from battles.services.campaign.links import link
from tests.admin.desk import PASSWORD, account, march
from tests.browser.checks import assert_fits, unfold
from tests.browser.dice.player import press, roll
from tests.campaigns import faction, fresh, resolve, seat
from tests.tables import table_where


@pytest.fixture
def phone(new_phone):
    return new_phone(width=320, locale="ru")


@pytest.fixture
def demo(transactional_db):
    """The clock runs, a battle is ordered, and a request waits for the GM."""
    with translation.override("ru"):
        campaign = found_demo()
    campaign.at_deadline, campaign.deadline = AtDeadline.LOCK, timezone.now() + timedelta(hours=9)
    campaign.save(update_fields=["at_deadline", "deadline"])
    march(campaign, "x", "X", "C6")
    orders.improve(
        seat=seat(campaign, "x"),
        unit="X",
        stat=Stat.RECON,
        points=2,
        means=Means.DIPLOMACY,
        deed="Переговоры с лесниками",
    )
    return campaign


def inspect(page):
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    unfold(page)
    assert_fits(page)


def walk(page, *addresses):
    for address in addresses:
        assert page.goto(address).ok, address
        inspect(page)


def test_the_dice_table_fits_through_a_battle(phone):
    table = table_where(1, 2).get_absolute_url()
    walk(phone, "/", table + "names/")
    press(phone, "Добавить 42")
    phone.get_by_text("Камчатка").first.wait_for()
    inspect(phone)
    phone.goto(table)
    phone.fill("#attackers", "10")
    phone.fill("#defenders", "3")
    roll(phone, 1)
    roll(phone, 2)
    inspect(phone)
    press(phone, "Занять")
    phone.locator("[value=new_origin]").wait_for()
    inspect(phone)
    walk(phone, *(table + page for page in ["share/", "edition/", "luck/", "check/"]), "/check/")


def test_the_odds_and_a_clash_fit(phone):
    walk(phone, "/odds/?attackers=21&defenders=11&then=3+2", "/clash/")
    phone.get_by_role("link", name="Подставить пример").click()
    phone.locator(".battle").wait_for()
    inspect(phone)


def test_the_rules_fit(phone):
    walk(phone, "/rules/")


def test_a_factions_pages_fit(phone, demo):
    walk(phone, link(faction(demo, "x")))
    screens = ["unit&unit=X", "scout&unit=X", "scout&unit=X&cell=C6", "improve&unit=X"]
    screens += ["treasury", "raise", "rules"]
    home = phone.url
    walk(phone, *(f"{home}?show={screen}" for screen in screens))
    resolve(demo)
    walk(phone, home, f"{home}?show=reports", f"{home}?show=unit&unit=X")


def test_the_desk_fits(phone, demo):
    def desk(page, *parts):
        return reverse(f"admin:desk_{page}", args=[demo.pk, *parts])

    walk(phone, "/admin/")
    phone.fill("[name=username]", account("master", demo).username)
    phone.fill("[name=password]", PASSWORD)
    phone.get_by_role("button", name="Войти").click()
    phone.get_by_role("link", name=demo.name).wait_for()
    walk(phone, "/admin/", reverse("admin:desk_new"), reverse("admin:desk_import"))

    side, unit = faction(demo, "x").pk, demo.units.get(key="X").pk
    walk(phone, desk("day"), desk("day") + "?preview=1", desk("edit_cell") + "?cell=C6")
    walk(phone, desk("affairs", side), desk("stand_in", side), desk("correct_unit", unit))
    walk(phone, *map(desk, ["reinforce", "notes", "clock", "cards", "back_to_setup"]))

    phases.back_to_setup(campaign=demo, revision=fresh(demo).revision, by="master")
    walk(phone, *map(desk, ["details", "map", "generate", "import_map", "factions", "units"]))
    walk(phone, desk("unit", "X"), *map(desk, ["import_roster", "rules", "setup", "blank_cards"]))

    phases.start(campaign=demo, revision=fresh(demo).revision, by="master")
    march(demo, "x", "X", "C6")
    resolve(demo)
    walk(phone, desk("past_day", 1), *map(desk, ["history", "journal", "more"]))
    walk(phone, *map(desk, ["roll_back", "end", "delete"]))
