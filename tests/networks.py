"""Stand-ins for a network: made-up adapters, to which nothing is sent, and a second device."""

from http.client import HTTPConnection

import ifaddr
import pytest

from battles.views.address import arrivals
from tests.server import PATIENCE, Client

HOME = {"lo": "127.0.0.1", "corp0": "10.8.0.2", "en0": "192.168.1.5"}
LAN_NAME = "laptop.test"  # the tests' Chromium finds it on loopback


@pytest.fixture
def plug_in(monkeypatch, settings, tmp_path):
    """Call it with addresses by adapter name. It starts at HOME, with no address chosen."""

    def plug_in(addresses):
        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
            for name, address in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    settings.DATA_DIR = tmp_path
    arrivals.clear()
    plug_in(HOME)
    return plug_in


def another_device(server):
    """A client whose requests come from 127.0.0.2, which only Linux has by default."""
    client = Client(server.port)
    client.connection = HTTPConnection(
        "127.0.0.1", server.port, timeout=PATIENCE, source_address=("127.0.0.2", 0)
    )
    return client
