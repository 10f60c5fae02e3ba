"""The desk uses a laptop's screen, and on a phone the map comes first."""

from tests import drafts
from tests.admin.desk import account
from tests.browser.desk.gm import GameMaster
from tests.campaigns import large_case, live


def test_the_map_is_large_and_whole_with_nothing_over_it(new_phone):
    campaign = live(large_case(units=12, side=14, factions=3))
    draft = drafts.blank(master := account("gm", campaign), width=14, height=14)
    page = GameMaster(new_phone(width=1366, height=768)).sign_in(master).page
    for address in f"{draft.pk}/map/", f"{campaign.pk}/day/":
        page.goto(f"/admin/battles/campaign/{address}")
        page.locator("game-map[data-every]").wait_for()
        drawing = page.locator(".map-drawing").bounding_box()
        assert 550 < drawing["height"] < 768 - drawing["y"]
        assert page.locator(".desk-pinned").bounding_box()["x"] > drawing["x"] + drawing["width"]

    event = page.get_by_role("link", name="Live event").bounding_box()
    assert event["y"] + event["height"] < page.locator(".desk-pinned").bounding_box()["y"]
    page.get_by_role("link", name="Written orders").click()
    assert page.locator("textarea").bounding_box()["width"] > 550
    page.go_back()

    page.set_viewport_size({"width": 390, "height": 740})
    tops = [page.locator(each).bounding_box()["y"] for each in ("game-map", "#standing")]
    assert tops == sorted(tops)
