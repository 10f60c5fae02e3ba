"""This computer's network addresses, read from its interfaces."""

import re
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

EVERY_INTERFACE = {"0.0.0.0", "::"}
HOME_ROUTERS = IPv4Network("192.168.0.0/16")

# By the adapter's name, on Linux, macOS and Windows. A Mac does not say which one is its Wi-Fi.
WIFI = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
# Containers, virtual machines and VPNs have addresses that a phone on the Wi-Fi cannot reach.
VIRTUAL = re.compile(
    r"^(docker|br-|bridge1\d\d|veth|virbr|lxc|lxd|podman|cni|vme?net|vnic|vbox"
    r"|u?tun|tap|ppp|ipsec|wg|zt)"
    r"|virtual|vmware|hyper-v|vpn|wireguard|tunnel|tailscale|zerotier|hamachi",
    re.IGNORECASE,
)

_listening_on = "0.0.0.0"  # assumed under another server than ours


class Interface(NamedTuple):
    name: str
    address: str

    @property
    def is_virtual(self) -> bool:
        return bool(VIRTUAL.search(self.name))

    @property
    def is_wifi(self) -> bool:
        return bool(WIFI.search(self.name)) and not self.is_virtual


def note_listening_on(host: str) -> None:
    global _listening_on
    _listening_on = host


def is_for_this_computer_alone() -> bool:
    """True after `--host 127.0.0.1`, when joining a network would not let phones in."""
    return _listening_on == "::1" or _listening_on.startswith("127.")


def served_interfaces() -> list[Interface]:
    """Those at which this server listens, the likeliest to reach phones first."""
    return [each for each in interfaces() if _listening_on in {each.address, *EVERY_INTERFACE}]


def interfaces() -> list[Interface]:
    """IPv4 only, without loopback, the likeliest first. Empty when there is no network."""
    found = {
        ip.ip: Interface(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback
    }
    return sorted(found.values(), key=_rank)


def _rank(interface: Interface) -> tuple[object, ...]:
    address = IPv4Address(interface.address)
    return (
        address.is_link_local,  # an adapter gives itself one when no router answers
        interface.is_virtual,
        not interface.is_wifi,
        address not in HOME_ROUTERS,
        not address.is_private,
        address,
    )
