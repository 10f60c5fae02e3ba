import pytest
from playwright.sync_api import expect

from battles.forms.campaign.clash import example_address
from tests.browser.checks import assert_usable
from tests.browser.waiting import answered


@pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])
def test_a_gm_settles_the_example_changes_it_and_shares_it(new_phone, script):
    phone = new_phone(java_script_enabled=script)
    phone.goto("/clash/")
    with answered(phone):
        phone.get_by_role("link", name="Fill in the example").tap()
    left = phone.locator(".battle-left tbody td")
    expect(left).to_have_text([*"5332", *"3513", *"0300"])

    attacker = phone.get_by_role("group", name="Attacker")
    attacker.get_by_role("textbox", name="attack").fill("0")
    with answered(phone):
        phone.keyboard.press("Enter")
    expect(attacker.get_by_role("alert")).to_contain_text("from 1 to 999")

    attacker.get_by_role("textbox", name="attack").fill("12")
    defender = phone.get_by_role("group", name="Defender")
    defender.get_by_label("A fort shares its cell").uncheck()
    expect(defender.get_by_role("textbox")).to_have_count(4)
    with answered(phone):
        phone.get_by_role("button", name="Fight").tap()
    expect(phone.locator(".battle-verdict")).to_have_text("Winner: Attacker.")
    expect(phone.locator(".battle-verdict")).to_be_in_viewport()

    friend = new_phone()
    friend.goto(phone.url)
    expect(friend.locator(".battle-left tbody td")).to_have_text(["12", *"332", "destroyed"])

    with answered(phone):
        phone.get_by_role("button", name="ES", exact=True).tap()
    expect(phone.locator("[name=attacker-attack]")).to_have_value("12")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_both_pages_are_usable_on_the_narrowest_phone(new_phone, language):
    phone = new_phone(width=320, locale=language)
    phone.goto(example_address({}) + "&attacker-attack=999&attacker-penalty=3&attacker-wounded=on")
    expect(phone.locator(".battle")).to_be_visible()
    assert_usable(phone)

    phone.locator("main a[href$='#rule-7']").tap()
    expect(phone.locator("#rule-7")).to_be_in_viewport()
    assert_usable(phone)
