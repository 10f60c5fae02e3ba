"""Rate limits by network address, counted in the database so that all servers share them.

A view needs one line, outside any transaction: `limits.BLITZES.spend(request)`. Wrong links
need none: the 404 page spends them, so a good link never meets that limit.
"""

import ipaddress
import random
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.db import OperationalError, transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from battles.models import Tally
from battles.services.statements import Statement

PHONES_AT_AN_EVENT = 500
WRITES_A_MINUTE = 100
COUNT = Statement(
    lambda: Tally.objects.filter(minute=0).filter(limit="").filter(address="").values("count")
)


class TooOften(Exception):
    """A limit was met. Views let this pass, and it is answered with status 429."""


@dataclass
class Limit:
    name: str
    a_minute: int
    message: Promise

    def spend(self, request: HttpRequest) -> None:
        """Count this request, or raise `TooOften`.

        Every write waits for the disk, so only one request in `step`, drawn by chance, is
        written down, and counts for `step`. A limit is thus met within about a third of its
        stated figure, and costs most requests one indexed read.
        """
        step = max(1, self.a_minute // WRITES_A_MINUTE)
        minute = int(time.time()) // 60
        key: dict[str, Any] = {"minute": minute, "limit": self.name, "address": _address(request)}
        # A page that needs no database of its own stays up while the database is down or full.
        with suppress(OperationalError):
            [count] = COUNT.first_row(*key.values()) or [0]
            if count >= self.a_minute:
                raise TooOften(self.message)
            if random.randrange(step) == 0:
                with transaction.atomic():
                    if Tally.objects.get_or_create(**key)[1]:
                        Tally.objects.filter(minute__lt=minute - 1).delete()
                    Tally.objects.filter(**key).update(count=F("count") + step)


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
WRONG_LINKS = Limit(
    "wrong links",
    4 * PHONES_AT_AN_EVENT,
    _("This link is wrong, as were many others from your network. A good link still works."),
)
