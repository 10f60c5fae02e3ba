"""The addresses at which phones can reach this machine, read from its interfaces."""

import os
import re
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

LISTENING_ON = "RISKWEB_LISTENING_ON"
EVERY_INTERFACE = {"0.0.0.0", "::"}

# Containers, virtual machines and VPNs have addresses that a phone on the Wi-Fi cannot reach.
VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|podman|cni|vmnet|vbox|u?tun|tap|wg|zt|tailscale)"
    r"|virtualbox|vmware|hyper-v|vpn|wireguard",
    re.IGNORECASE,
)


def note_listening_on(host: str) -> None:
    """In the environment, which the server's worker inherits however it is started."""
    os.environ[LISTENING_ON] = host


def served_addresses() -> list[str]:
    """Those of the LAN addresses at which this server listens."""
    host = os.environ.get(LISTENING_ON, "0.0.0.0")
    return [each for each in lan_addresses() if host in {each, *EVERY_INTERFACE}]


def lan_addresses() -> list[str]:
    """The likeliest first. Empty when the machine is on no network."""
    return likeliest_first(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # IPv4
    )


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    ranked = sorted(
        (address.is_link_local, bool(VIRTUAL.search(name)), not address.is_private, text)
        for name, text in interfaces
        if not (address := IPv4Address(text)).is_loopback
    )
    return [text for *_rank, text in ranked]
