import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.waiting import settle


@pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])
def test_a_player_plans_a_chain_and_shares_the_address(new_phone, script):
    phone = new_phone(java_script_enabled=script)
    phone.goto("/odds/")
    phone.get_by_label("Attackers", exact=True).fill("2")
    phone.get_by_label("Defenders", exact=True).fill("1")
    phone.keyboard.press("Enter")
    expect(phone.locator(".odds-win")).to_have_text("41.7%")
    settle(phone)
    expect(phone.locator(".odds-win")).to_be_in_viewport()

    phone.get_by_text("Keep armies, or plan a chain").tap()
    phone.get_by_label("Defenders of the next territories").fill("1, 2")
    phone.get_by_text("Other editions").tap()
    phone.get_by_role("radio", name="Attacker").check()
    phone.get_by_role("button", name="Show the odds").tap()
    expect(phone.locator(".odds-win")).to_have_text("58.3%")
    expect(phone.locator(".odds-win")).to_be_in_viewport()

    friend = new_phone()
    friend.goto(phone.url)
    expect(friend.locator("#chain b")).to_have_text(["58.3%", "0%", "0%"])


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_fullest_page_is_usable_on_the_narrowest_phone(new_phone, language):
    phone = new_phone(width=320, locale=language)
    phone.goto("/odds/?attackers=10000&defenders=6000&keep=2&then=1,10000&most_defence_dice=3")
    phone.locator("#endings summary").tap()
    expect(phone.locator("#endings table")).to_be_visible()
    assert_usable(phone)
