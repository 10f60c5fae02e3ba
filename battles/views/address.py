"""Where phones find this server, and whether one has. Both games use it."""

from collections import deque
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from battles.services.hosting.address import Site, site_for


class Arrival(NamedTuple):
    host: str  # the address that the phone asked for, with its port
    at: datetime


# In this process's memory, so that no request writes to the database for it.
arrivals: deque[Arrival] = deque(maxlen=100)


def site_for_phones(request: HttpRequest) -> Site:
    return site_for(request.build_absolute_uri("/"))


def is_from_this_computer(request: HttpRequest) -> bool:
    """Our server gives as SERVER_NAME the address at which the connection arrived."""
    return request.META.get("REMOTE_ADDR") in {"127.0.0.1", "::1", request.META["SERVER_NAME"]}


def last_arrival(site: Site) -> datetime | None:
    """When another device last opened a player's page at this address."""
    host = urlsplit(site.root).netloc
    return max((each.at for each in arrivals.copy() if each.host == host), default=None)


class NoteArrivals:
    """Middleware. The desk's pages do not count, as a GM may have them open on another computer."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if not is_from_this_computer(request) and not request.path.startswith("/admin/"):
            arrivals.append(Arrival(request.get_host(), timezone.now()))
        return self.get_response(request)
