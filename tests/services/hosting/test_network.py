import pytest

from battles.services.hosting import network


def ranked():
    return [each.address for each in network.served_interfaces()]


def test_the_wifi_comes_before_containers_vpns_and_dead_cables(plug_in):
    plug_in(
        {
            "lo": "127.0.0.1",
            "eth0": "169.254.3.4",
            "docker0": "172.17.0.1",
            "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
            "wg0": "10.8.0.2",
            "wlan0": "192.168.88.20",
        }
    )
    assert (ranked()[0], ranked()[-1], len(ranked())) == ("192.168.88.20", "169.254.3.4", 5)


@pytest.mark.parametrize(
    ("wifi", "other"),
    [
        ({"en0": "192.168.1.5"}, {"an adapter of no known name": "10.0.0.2"}),
        ({"en0": "192.168.100.5"}, {"bridge100": "192.168.64.1"}),
        ({"en0": "172.20.10.2"}, {"utun4": "10.8.0.2"}),
        ({"wlp2s0": "10.1.2.3"}, {"enp0s3": "192.168.0.2"}),
        (
            {"Intel(R) Wi-Fi 6 AX201 160MHz": "10.1.2.3"},
            {"Microsoft Wi-Fi Direct Virtual Adapter": "192.168.137.1"},
        ),
    ],
)
def test_the_wifi_is_told_by_its_name_or_else_by_its_address(plug_in, wifi, other):
    plug_in(other | wifi)
    assert ranked() == [*wifi.values(), *other.values()]


@pytest.mark.parametrize(("host", "served"), [("10.8.0.2", ["10.8.0.2"]), ("127.0.0.1", [])])
def test_an_address_at_which_the_server_does_not_listen_is_left_out(plug_in, host, served):
    network.note_listening_on(host)
    try:
        assert ranked() == served
    finally:
        network.note_listening_on("0.0.0.0")
