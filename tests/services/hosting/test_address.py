import pytest

from battles.management.commands.serve import addresses
from battles.services.hosting.address import Site, choose_address, site_for


@pytest.mark.parametrize(
    ("browsed", "for_phones"),
    [
        ("http://localhost:8000", "http://192.168.1.5:8000"),
        ("http://127.0.0.1", "http://192.168.1.5"),
        ("http://[::1]:81", "http://192.168.1.5:81"),
        ("http://0.0.0.0:81", "http://192.168.1.5:81"),
        ("http://10.0.0.2:8000", "http://10.0.0.2:8000"),
        ("http://laptop.local:8000", "http://laptop.local:8000"),
    ],
)
def test_links_use_an_address_that_a_phone_can_reach(plug_in, browsed, for_phones):
    assert site_for(f"{browsed}/") == Site(for_phones)
    plug_in({})
    assert site_for(f"{browsed}/") == Site(browsed, reachable=browsed == for_phones)


@pytest.mark.parametrize("browsed", ["localhost", "192.168.1.5", "laptop.local"])
def test_the_hosts_choice_holds_however_the_desk_is_opened(plug_in, browsed):
    choose_address(address="10.8.0.2")
    assert site_for(f"http://{browsed}:81/") == Site("http://10.8.0.2:81")


def test_a_choice_that_is_gone_gives_way_until_it_is_back(plug_in):
    choose_address(address="10.8.0.2")
    plug_in({"en0": "192.168.7.7"})
    assert site_for("http://localhost/") == Site("http://192.168.7.7", lost_choice="10.8.0.2")
    plug_in({"en0": "192.168.7.7", "en1": "10.8.0.2"})
    assert site_for("http://localhost/") == Site("http://10.8.0.2")


def test_the_public_address_comes_before_any_choice(plug_in, settings):
    choose_address(address="10.8.0.2")
    settings.PUBLIC_URL = "https://risk.example.org"
    assert site_for("https://risk.example.org/") == Site("https://risk.example.org")


def test_the_terminal_shows_the_chosen_address_first(plug_in):
    assert addresses("0.0.0.0", 81) == ["http://192.168.1.5:81/", "http://10.8.0.2:81/"]
    choose_address(address="10.8.0.2")
    assert addresses("0.0.0.0", 81) == ["http://10.8.0.2:81/", "http://192.168.1.5:81/"]
