import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.desk.test_setting_up import at_the_desk
from tests.drafts import drawn


@pytest.mark.parametrize("script", [True, False])
def test_a_map_of_numbers_is_explained_and_corrected_in_the_preview(new_phone, script):
    phone = new_phone(width=320, java_script_enabled=script)
    gm, campaign = at_the_desk(phone, "map/import")
    phone.get_by_label("cells pasted").fill("7,7,8\n8,7,8")
    gm.press("Preview")
    phone.get_by_role("group", name="“7”").get_by_label("forest").check()
    phone.get_by_role("group", name="“8”").get_by_label("water").check()
    gm.press("Read again")
    if script:
        assert_usable(phone)
    phone.get_by_label("Range of cells").fill("A1:B2")
    if script:  # the preview is now out of date, and cannot be saved by mistake
        expect(phone.locator("#save")).to_have_text("Read again")
    phone.get_by_role("button", name="Read again").last.click()
    expect(phone.get_by_text("A preview, 2 × 2")).to_be_visible()
    gm.press("Use this map")
    gm.expect_said("saved")
    assert drawn(campaign) == ["T T", "~ T"]
