"""This server's address as a player's phone must have it."""

from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

from battles.models import Faction
from battles.services.campaign.links import link
from battles.services.hosting.network import served_addresses


class Site(NamedTuple):
    root: str
    reachable: bool = True

    def link(self, faction: Faction) -> str:
        return self.root + link(faction)


def site_for_phones(request: HttpRequest) -> Site:
    if settings.PUBLIC_URL:
        return Site(settings.PUBLIC_URL)
    return reachable_from(f"{request.scheme}://{request.get_host()}", served_addresses())


def reachable_from(root: str, lan: list[str]) -> Site:
    """A GM at the server's own keyboard browses an address that means nothing to a phone."""
    parts = urlsplit(root)
    if not _is_this_machine(parts.hostname or ""):
        return Site(root)
    if not lan:
        return Site(root, reachable=False)
    port = parts.netloc.rpartition("]")[2].partition(":")[2]
    return Site(f"{parts.scheme}://{lan[0]}:{port}".removesuffix(":"))


def _is_this_machine(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
