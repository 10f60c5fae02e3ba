import pytest
from django.test import Client

from battles.drawing.qr import qr_code
from battles.services.campaign import links, phases
from battles.services.hosting import network
from tests.admin.desk import account, alerts, signed_in, words
from tests.campaigns import faction, fresh

PAGE = "/admin/phones/"
WIFI, VPN = "http://192.168.1.5:8000", "http://10.8.0.2:8000"
CHANGED = "The address has changed since the cards were made"


def choose(host, address):
    return host.press(host.visit(PAGE), "Use this address", address=address)


def open_on_a_phone(root, path="/"):
    phone = Client(REMOTE_ADDR="192.168.1.77", HTTP_HOST=root.removeprefix("http://"))
    return phone.get(path)


def print_cards(host, **query):
    host.press(host.open("cards", **query), "I have printed these")


def pages_that_warn(host, text):
    pages = {name: host.open(name) for name in ["day", "factions", "cards"]}
    return {
        name
        for name, page in (pages | {"front": host.visit("/admin/")}).items()
        if text in words(page)
    }


def test_the_page_has_the_wifis_code_and_says_what_to_try(host):
    page = host.visit(PAGE)
    assert words(page.select_one(".hosting-address")) == WIFI
    assert page.select(".qr path")[-1]["d"] in qr_code(f"{WIFI}/", title="")
    for advice in ["same Wi-Fi", "firewall", "Client isolation", "VPN", "Another address"]:
        assert advice in words(page.select_one("#arrival"))


def test_the_choice_goes_into_every_link_and_can_be_taken_back(host):
    assert choose(host, "10.8.0.2").select_one("[checked]")["value"] == "10.8.0.2"
    link = VPN + links.link(faction(host.campaign, "r"))
    assert link in str(host.open("factions"))
    assert link in str(host.open("cards"))
    assert words(choose(host, "").select_one(".hosting-address")) == WIFI


def test_an_address_that_the_computer_lacks_is_refused(host):
    page = choose(host, "192.168.9.9")
    assert alerts(page) == ["This computer no longer has that address. Choose another."]
    assert words(page.select_one(".hosting-address")) == WIFI


def test_only_a_superuser_chooses_and_only_a_gm_looks(host):
    other = signed_in(account("other"))
    assert 'name="address"' not in other.get(PAGE).text
    assert other.post(PAGE, {"address": "10.8.0.2"}).status_code == 403
    assert [Client().get(path).status_code for path in [PAGE, f"{PAGE}poll/"]] == [302, 302]


def test_it_says_when_a_phone_has_got_through_at_the_address_shown(host, django_assert_num_queries):
    poll = host.visit(PAGE).select_one("#arrival")["hx-get"]
    host.client.get("/", HTTP_HOST="192.168.1.5:8000")
    host.client.get(
        "/", HTTP_HOST="192.168.1.5:8000", SERVER_NAME="192.168.1.5", REMOTE_ADDR="192.168.1.5"
    )
    open_on_a_phone(VPN)
    open_on_a_phone(WIFI, "/admin/login/")
    assert host.client.get(poll).status_code == 204

    with django_assert_num_queries(0):
        open_on_a_phone(WIFI, "/rules/")
    assert "A phone has got through" in host.client.get(poll).text
    page = host.visit(PAGE)
    assert "A phone has got through" in words(page.select_one("#arrival"))
    assert "firewall" in words(page.select_one("details:not([open])"))


def test_with_no_network_it_shows_no_code_and_reloads_once_there_is_one(host, plug_in):
    plug_in({"lo": "127.0.0.1"})
    page = host.visit(PAGE)
    assert (page.select(".qr"), "on no network" in words(page)) == ([], True)
    plug_in({"en0": "192.168.1.5"})
    assert host.client.get(page.select_one("#arrival")["hx-get"])["HX-Refresh"] == "true"


def test_the_desk_says_when_the_chosen_address_is_gone(host, plug_in):
    choose(host, "10.8.0.2")
    gone = f"10.8.0.2, is no longer this server’s. Links now have {WIFI}."
    assert pages_that_warn(host, gone) == set()
    plug_in({"en0": "192.168.1.5"})
    assert pages_that_warn(host, gone) == {"front", "day", "factions", "cards"}
    choose(host, "")
    assert pages_that_warn(host, gone) == set()


@pytest.fixture
def moved(host, plug_in):
    """The cards were printed at home, and the computer is now on another Wi-Fi."""
    print_cards(host)
    assert pages_that_warn(host, CHANGED) == set()
    plug_in({"en0": "192.168.7.7"})
    return host


def test_the_desk_says_that_the_cards_are_old_until_all_are_printed_again(moved):
    both = f"they have {WIFI}, and it is now http://192.168.7.7:8000"
    assert pages_that_warn(moved, both) == {"front", "day", "factions", "cards"}
    print_cards(moved, faction=faction(moved.campaign, "r").key)
    assert pages_that_warn(moved, both)
    print_cards(moved)
    assert pages_that_warn(moved, CHANGED) == set()


def test_showing_a_new_card_does_not_count_as_printing_the_old_ones_again(moved):
    links.replace_link(faction=faction(moved.campaign, "r"), by="gm")
    shown = {"address": "http://192.168.7.7:8000", "only_first": "on"}
    moved.client.post(moved.address("cards_printed"), shown)
    on_cards = moved.campaign.factions.values_list("card_address", flat=True)
    assert list(on_cards) == ["http://192.168.7.7:8000", WIFI]


def test_the_warning_can_be_put_away(moved):
    moved.press(moved.open("day"), "The players know")
    assert pages_that_warn(moved, CHANGED) == set()


def test_the_warning_is_for_the_gms_of_a_campaign_that_has_not_ended(moved):
    assert CHANGED not in signed_in(account("other")).get("/admin/").text
    phases.end(campaign=moved.campaign, revision=fresh(moved.campaign).revision, by="gm")
    assert pages_that_warn(moved, CHANGED) == set()


def test_a_server_for_this_computer_alone_says_to_restart_and_nothing_else(host, monkeypatch):
    monkeypatch.setattr(network, "_listening_on", "127.0.0.1")
    text = words(host.visit(PAGE))
    assert "start it again without “--host”" in text
    assert "Wi-Fi" not in text
    assert "firewall" not in text


def test_a_card_names_the_place_on_the_home_page_for_its_code(host):
    place = words(host.visit("/").select_one("#by-code summary"))
    assert f"tap “{place}”" in words(host.open("cards"))
