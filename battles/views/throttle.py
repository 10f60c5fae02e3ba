"""Rate limits by network address. Each server counts for itself, in its cache.

A view needs one line: `throttle.BLITZES.spend(request)`. Wrong links need none: the 404 page
counts them, so a good link never meets that limit.
"""

import ipaddress
import time
from dataclasses import dataclass

from django.core.cache import caches
from django.http import HttpRequest
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

PHONES_AT_AN_EVENT = 500


class TooOften(Exception):
    """A limit was met. Views let this pass, and it is answered with status 429."""


@dataclass
class Limit:
    name: str
    a_minute: int
    message: Promise

    def spend(self, request: HttpRequest, sender: str = "") -> None:
        """Count this request, and raise `TooOften` if it is over the limit.

        Each `sender` at one address has a count of its own.
        """
        minute = int(time.time()) // 60
        key = f"{self.name}:{_address(request)}:{sender}:{minute}".replace(" ", "-")
        counts = caches["throttle"]
        if not counts.add(key, 1) and counts.incr(key) > self.a_minute:
            raise TooOften(self.message)


def _address(request: HttpRequest) -> str:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


NEW_TABLES = Limit(
    "new tables",
    4 * PHONES_AT_AN_EVENT,
    _("Too many new tables were started from your network. Try again in a minute."),
)
BLITZES = Limit(
    "blitzes",
    10 * PHONES_AT_AN_EVENT,
    _("Too many blitzes came from your network. Try again in a minute, or roll one at a time."),
)
ODDS = Limit(
    "odds",
    30 * PHONES_AT_AN_EVENT,
    _("Too many odds were asked for from your network. Try again in a minute."),
)
LOGS = Limit(
    "whole logs",
    PHONES_AT_AN_EVENT,
    _("Too many logs were checked or downloaded from your network. Try again in a minute."),
)
CODES = Limit(
    "codes",
    2 * PHONES_AT_AN_EVENT,
    _("Too many codes came from your network. Try again in a minute, or scan your QR code."),
)
CODES_FROM_A_BROWSER = Limit(
    "codes from a browser", 10, _("You have tried too many codes. Try again in a minute.")
)
WRONG_LINKS = Limit(
    "wrong links",
    4 * PHONES_AT_AN_EVENT,
    _("This link is wrong, as were many others from your network. A good link still works."),
)
