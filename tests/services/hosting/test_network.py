from battles.services.hosting.network import likeliest_first


def test_the_wifi_comes_before_containers_vpns_and_dead_cables():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("eth0", "169.254.3.4"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("wg0", "10.8.0.2"),
        ("wlan0", "192.168.88.20"),
    ]
    ranked = likeliest_first(interfaces)
    assert (ranked[0], ranked[-1], len(ranked)) == ("192.168.88.20", "169.254.3.4", 5)
