"""The pages that Django draws itself, on a phone 320 px wide."""

from tests.admin.desk import account
from tests.browser.checks import assert_fits, assert_thumb_sized
from tests.browser.desk.gm import GameMaster

LINKS = ".object-tools a, .submit-row a, .breadcrumbs a, #result_list :is(tbody, .text) a"


def test_the_account_pages_suit_one_thumb(new_phone):
    root = account("root", is_superuser=True)
    page = GameMaster(new_phone(width=320)).sign_in(root).page
    other = account("other").pk
    users = ["", "add/", f"{other}/change/", f"{other}/password/", f"{other}/delete/"]
    for address in "password_change/", *(f"auth/user/{each}" for each in users):
        assert page.goto(f"/admin/{address}").ok
        assert_fits(page)
        assert_thumb_sized(page)
        for link in page.locator(f"{LINKS} >> visible=true").all():
            box = link.bounding_box()
            assert min(box["width"], box["height"]) >= 43.5, link.inner_text()
