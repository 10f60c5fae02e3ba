from playwright.sync_api import expect

from tests.browser.checks import assert_usable


def test_an_expired_form_explains_itself_and_leads_back(new_phone):
    phone = new_phone(width=320)
    phone.goto("/odds/")
    phone.context.clear_cookies()
    phone.get_by_title("Español").click()

    expect(phone.get_by_role("alert")).to_contain_text("Nothing was changed")
    assert_usable(phone)
    phone.get_by_role("link", name="Back to the page").click()
    phone.wait_for_url("**/odds/")
