"""On the narrowest phone, no word is split and no figure is cut short."""

import pytest
from django.utils import translation
from playwright.sync_api import expect

from battles.services.campaign.demo import found_demo
from battles.services.campaign.links import link
from tests.admin.desk import march
from tests.browser.campaign.player import Player
from tests.browser.checks import assert_words_whole, unfold
from tests.campaigns import FRONTIER, faction, live, resolve


@pytest.mark.parametrize("language", ["ru", "es"])
def test_tables_and_toggles_keep_their_words_whole(transactional_db, new_phone, language):
    with translation.override(language):
        demo = found_demo()
    march(demo, "x", "X", "C6")
    resolve(demo)
    page = new_phone(width=320, locale=language)
    page.goto(link(faction(demo, "x")))
    screens = [f"{page.url}?show={screen}" for screen in ("unit&unit=X", "reports", "rules")]
    for address in *screens, "/clash/":
        page.goto(address)
        unfold(page)
        assert_words_whole(page)


def test_zooming_in_keeps_the_chosen_unit_in_view_with_its_stats_whole(transactional_db, new_phone):
    case = FRONTIER.replace("[5, 20, 1, 2]", "[12, 140, 12, 10]")
    case += 'tower = { faction = "r", kind = "army", cell = "A1", stats = [1, 1, 1, 1] }\n'
    page = new_phone(width=320, height=568)
    Player(page).join(link(faction(live(case), "r"))).open_unit("red")
    for _ in range(2):
        page.get_by_role("button", name="Zoom in").click()
        stats = page.locator(".map-labels text", has_text="12/140/12/10")
        expect(stats).to_be_in_viewport(ratio=0.9)
        assert stats.evaluate("text => text.getBBox().width") <= 20
