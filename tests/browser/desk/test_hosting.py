"""What the desk's hosting pages do by script. The rest of them is in tests/admin/hosting."""

import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.admin.desk import account
from tests.browser.checks import assert_usable
from tests.browser.desk.gm import GameMaster
from tests.campaigns import live
from tests.networks import LAN_NAME, another_device


@pytest.fixture
def host(new_phone):
    return GameMaster(new_phone(width=320)).sign_in(account(is_superuser=True))


@pytest.mark.skipif(sys.platform != "linux", reason="needs 127.0.0.2")
def test_the_page_says_by_itself_that_a_phone_has_got_through(new_phone, site_server):
    address = f"{LAN_NAME}:{site_server.port}"  # at 127.0.0.1 it would say that none can
    page = new_phone(width=320, base_url=f"http://{address}")
    host = GameMaster(page).sign_in(account(is_superuser=True))
    host.follow("Connect the phones")
    expect(host.page.locator("#arrival")).to_contain_text("No phone has got through yet")
    assert_usable(host.page)
    with closing(another_device(site_server)) as phone:
        phone.get("/", headers={"Host": address})
    expect(host.page.locator("#arrival")).to_contain_text("A phone has got through.")


def test_a_cards_address_is_noted_when_it_is_first_shown_and_when_it_is_printed(host, site):
    campaign, page = live(), host.page
    on_cards = campaign.factions.values_list("card_address", flat=True)
    campaign.factions.filter(mark="b").update(card_address="http://192.168.1.5:8000")
    with page.expect_response("**/printed/"):
        page.goto(f"/admin/battles/campaign/{campaign.pk}/cards/")
    assert list(on_cards.all()) == [site, "http://192.168.1.5:8000"]
    with page.expect_response("**/printed/"):
        page.pdf()
    assert list(on_cards.all()) == [site, site]


def test_the_print_button_notes_the_cards_address(host, site):
    campaign, page = live(), host.page
    with page.expect_response("**/printed/"):
        page.goto(f"/admin/battles/campaign/{campaign.pk}/cards/")
    campaign.factions.update(card_address="http://192.168.1.5:8000")
    with page.expect_response("**/printed/"):
        page.get_by_role("button", name="Print").click()
    assert {each.card_address for each in campaign.factions.all()} == {site}


@pytest.mark.sqlite
def test_one_press_downloads_a_backup(host):
    host.follow("Backups")
    with host.page.expect_download() as download:
        host.page.get_by_role("button", name="Back up and download").click()
    assert download.value.path().read_bytes().startswith(b"SQLite format 3")
