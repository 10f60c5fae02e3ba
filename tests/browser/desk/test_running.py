"""A GM runs a day from a phone 320 px wide."""

import pytest
from playwright.sync_api import expect

from battles.services.campaign import orders
from tests.admin.desk import Desk, account, ask, march
from tests.browser.campaign.player import Player
from tests.browser.checks import assert_accessible, assert_fits, assert_thumb_sized, unfold
from tests.browser.desk.gm import GameMaster
from tests.campaigns import cell, faction, fresh, live, orders_of, resolve, seat, state


@pytest.fixture
def campaign(transactional_db):
    return live(names={"r": "Red", "b": "Blue"})


@pytest.fixture
def at_desk(new_phone, campaign):
    def sit(**options):
        phone = new_phone(width=320, **options)
        return GameMaster(phone).sign_in(account("master", campaign)).open(campaign)

    return sit


@pytest.mark.parametrize("script", [True, False], ids=["with JavaScript", "without"])
def test_preview_change_a_penalty_resolve_roll_back_and_resolve_again(at_desk, campaign, script):
    march(campaign)
    ask(campaign)
    gm, dawn = at_desk(java_script_enabled=script), state(campaign)
    gm.decide("red", points=1)
    gm.set_weather(1)
    gm.preview()
    battle = gm.page.locator(".battle")
    before = battle.text_content()
    gm.set_penalty("red", 3, "Mud")
    previewed = battle.text_content()
    assert previewed != before
    assert state(campaign) == dawn

    gm.resolve()
    dusk = state(campaign)
    gm.follow("Report of day 1")
    assert battle.text_content() == previewed
    gm.roll_back()
    assert state(campaign) == dawn
    gm.resolve()
    assert state(campaign) == dusk != dawn


def test_the_page_keeps_fresh_and_loses_nothing_being_typed(at_desk, campaign):
    ask(campaign)
    gm = at_desk()
    gm.resolve()
    points = gm.page.get_by_label("Points to give")
    points.fill("7")
    march(campaign, "b", "blue", "C1")
    expect(gm.progress("Blue")).to_have_text("saved")
    expect(points).to_have_value("7")
    expect(points).to_be_focused()
    gm.expect_said("Day 1 is resolved.")

    march(campaign)
    gm.preview()
    reason = gm.penalty_form("blue").get_by_label("Reason")
    reason.fill("Half a thou")
    gm.set_penalty("red", 1, "Mud")
    orders.hold(seat=seat(campaign, "b"), unit="blue")
    expect(gm.page.get_by_role("alert")).to_contain_text("since this preview")
    expect(reason).to_have_value("Half a thou")
    expect(reason).to_be_visible()


def test_a_cell_is_tapped_and_edited_and_orders_are_given_for_a_faction(at_desk, campaign):
    gm = at_desk()
    thumb = Player(gm.page)
    thumb.tap("A2")
    gm.press("Open the cell")
    gm.page.get_by_role("radio", name="forest").check()
    gm.page.get_by_label("Reason").fill("It is all trees")
    gm.press("Save the cell")
    assert state(campaign).board.terrain(cell(campaign, "A2")) == "forest"

    gm.grant("Red", 5, "Tribute")
    gm.stand_in("Red")
    assert "Blue" in thumb.scout("red", "D1")
    thumb.march("red", "C2")
    thumb.buy_unit("Levy", "army", "A1")
    thumb.ask("red", "attack", "A speech")
    thumb.withhold()
    thumb.ready()
    gm.follow("Back to the desk")
    expect(gm.progress("Red")).to_have_text("ready")
    given = orders_of(campaign)
    assert given.moves
    assert given.raisings
    assert given.improvements
    assert given.withholding
    assert {each["name"] for each in gm.page.context.cookies()} <= {
        "csrftoken",
        "sessionid",
        "signed_in_before",
    }
    gm.end()
    gm.reveal()
    assert fresh(campaign).revealed


def test_the_phone_offers_its_own_time_zone(at_desk):
    gm = at_desk(timezone_id="Europe/Madrid")
    gm.follow("Deadlines")
    expect(gm.page.get_by_label("Time zone")).to_have_value("Europe/Madrid")


def test_every_page_suits_one_thumb_in_english_and_russian(at_desk, campaign, site):
    campaign.factions.filter(mark="b").update(name="W" * 40)
    resolve(campaign)
    resolve(campaign)
    march(campaign)
    ask(campaign, deed="W" * 100)
    type(campaign).objects.update(at_deadline="lock", deadline=campaign.created)
    at = Desk(campaign).address
    day, preview, history = at("day"), f"{at('day')}?preview=1", at("history")
    others = [
        "/admin/",
        "/admin/battles/campaign/import/",
        *map(at, ["clock", "notes", "journal", "more", "roll_back", "delete", "reinforce"]),
        f"{at('edit_cell')}?cell=D1",
        at("correct_unit", campaign.units.get(key="red").pk),
        at("affairs", faction(campaign, "b").pk),
        at("stand_in", faction(campaign, "b").pk),
        at("past_day", 1),
    ]
    page = at_desk().page
    for language in "en", "ru":
        page.context.add_cookies([{"name": "django_language", "value": language, "url": site}])
        for address in day, preview, history, *others:
            assert page.goto(address).ok
            unfold(page)
            assert_fits(page)
            assert_thumb_sized(page)
            if language == "en" and address not in others:
                assert_accessible(page)
