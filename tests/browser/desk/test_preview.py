"""A large day's preview, a penalty that is not yet set, and waiting for a file."""

import pytest
from playwright.sync_api import expect

from tests.admin.desk import account
from tests.browser.checks import assert_accessible, assert_fits, assert_thumb_sized
from tests.browser.desk.gm import GameMaster
from tests.campaigns import fresh, large_case, live, orders_of


@pytest.fixture
def campaign(transactional_db):
    return live(large_case(side=12, units=70, factions=8))


@pytest.fixture
def gm(new_phone, campaign):
    return GameMaster(new_phone(width=320)).sign_in(account("master", campaign)).open(campaign)


def test_resolve_asks_about_a_penalty_that_is_chosen_and_not_set(gm, campaign):
    def choose_and_resolve(number):
        gm.page.locator(f"#battle-{number} a").click()
        fold = gm.page.locator(f"#battle-{number}-attack")
        fold.locator("summary").click()
        fold.get_by_role("radio", name="2").check()
        fold.locator("summary").click()
        gm.page.get_by_role("button", name="Resolve day").click()
        expect(fold.get_by_role("alert")).to_be_in_viewport()
        assert fresh(campaign).day == 1
        return fold

    gm.preview()
    fold = choose_and_resolve(3)
    for check in assert_fits, assert_thumb_sized, assert_accessible:
        check(gm.page)
    fold.get_by_label("Reason").fill("Mud")
    gm.press("Set the penalty", within=fold)
    expect(fold.locator("summary")).to_contain_text("Penalty 2")
    assert list(orders_of(campaign).penalties.values()) == [(2, "Mud")]

    choose_and_resolve(9).get_by_role("button", name="Discard").click()
    gm.resolve()
    assert fresh(campaign).day == 2


def test_an_export_says_that_it_is_working_until_the_download_begins(gm):
    gm.tab("More")
    shown = gm.page.evaluate_handle(
        """() => { const seen = [], notice = document.getElementById("working");
        new MutationObserver(() => seen.push(!notice.hidden)).observe(notice, { attributes: true });
        return seen; }"""
    )
    with gm.page.expect_download() as download:
        gm.page.get_by_role("link", name="Export the campaign").click()
    expect(gm.page.locator("#working")).to_be_hidden()
    assert shown.json_value() == [True, False]

    gm.page.goto("/admin/battles/campaign/import/")
    gm.page.get_by_label("An exported campaign").set_input_files(download.value.path())
    gm.press("Import")
    gm.expect_said("Imported as a new campaign")
