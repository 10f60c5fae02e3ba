"""Made-up network adapters, in place of this computer's. Nothing is ever sent to them."""

import ifaddr
import pytest

from battles.views.address import arrivals

HOME = {"lo": "127.0.0.1", "corp0": "10.8.0.2", "en0": "192.168.1.5"}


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
