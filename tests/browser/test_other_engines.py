"""The main gestures, in the engines that the other browser tests do not use."""

import pytest

from battles.models import Entry
from battles.services.campaign.links import link
from tests.admin.desk import PASSWORD, account
from tests.browser import engines
from tests.campaigns import cell, faction, live, orders_of
from tests.drafts import drawn, shores
from tests.tables import table_where

MIDDLES_OF_CELLS = """
    const [map, names] = arguments;
    map.scrollIntoView();
    const box = map.drawing.getBoundingClientRect();
    return names.map(name => map.cellNamed(name)).map(({ column, row }) =>
        [box.left + (column + 0.5) * map.size, box.top + (row + 0.5) * map.size].map(Math.round));
"""


@pytest.fixture(scope="module", params=[engines.webkit, engines.firefox])
def browser(request):
    with request.param() as started:
        yield started


@pytest.fixture
def window(browser, site):
    yield engines.Window(browser, site)
    browser.get("about:blank")


def middles(window, *cells):
    return window.browser.execute_script(MIDDLES_OF_CELLS, window.find("game-map:defined"), cells)


def test_a_count_is_typed_over_the_old_one_and_rolled(window):
    table = table_where(2, attackers=10, defenders=10)
    window.open(table.get_absolute_url())

    window.click("#attackers")
    window.type("7")
    assert window.find("#attackers").get_property("value") == "7"
    window.click("#roll")

    landed = window.find('.board:not(.rolling) [data-roll="1"]')
    dice = landed.find_elements("css selector", "[data-face]")
    assert [die.is_displayed() for die in dice] == [True] * 5
    table.refresh_from_db()
    assert (table.attackers, table.defenders, Entry.objects.count()) == (7, 8, 1)


def test_a_march_is_given_on_the_map(window):
    campaign = live()
    window.open(link(faction(campaign, "r")))

    window.click(".play-units [data-cell=B1]")
    window.find("[name=order][value=move]")
    window.drag(*middles(window, "C2"))
    window.click("#play-panel button.primary")

    window.find("#play-panel .notice.good")
    assert orders_of(campaign).moves["red"].route == (cell(campaign, "C2"),)


def test_a_stroke_is_painted_and_saved(window):
    campaign = shores(account())
    window.open(f"/admin/battles/campaign/{campaign.pk}/map/")
    window.find("[name=username]").send_keys("gm")
    window.find("[name=password]").send_keys(PASSWORD)
    window.click("#login-form button")

    window.click("[name=brush][value=water]")
    window.drag(*middles(window, "C1", "C2", "C3"))
    window.click("#save")

    painted = [".r .r ~ .b .b", ".r Tr ~ Tb .b", ".r .r ~ .b .b", "~ ~ ~ ~ ~"]
    window.wait_until(lambda: drawn(campaign) == painted, "the stroke is not saved")


def test_a_click_selects_a_factions_whole_link(window):
    campaign = shores(account())
    window.open(f"/admin/battles/campaign/{campaign.pk}/factions/")
    window.find("[name=username]").send_keys("gm")
    window.find("[name=password]").send_keys(PASSWORD)
    window.click("#login-form button")

    window.click(".setup-faction > details:last-of-type > summary")
    window.click("[data-select]")
    box = window.find("[data-select]")
    length = len(box.get_property("value"))
    selected = "return arguments[0].selectionEnd - arguments[0].selectionStart"
    window.wait_until(
        lambda: window.browser.execute_script(selected, box) == length, "the link is not selected"
    )
