"""Live pages. Each holds an event stream that says only which revision is current.

A page's `events/` route is an ordinary view, so it checks the same right as the page. It names
what to follow, and the server then keeps the connection, with no thread: see `riskweb.streams`.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from http import HTTPStatus
from typing import Any, Protocol

from django.http import HttpRequest, HttpResponse

FEED = "riskweb.feed"  # its key in the request's ASGI scope


class Feed(Protocol):
    """What a page follows. Make it hashable: pages with equal feeds are told together."""

    @property
    def game(self) -> int:
        """The id of the game whose writes may change it."""

    @staticmethod
    def revisions(feeds: Sequence[Any]) -> Sequence[int | None]:
        """Of feeds of this kind, read afresh. None ends a stream: the game or the right is gone."""


def revisions_of(feeds: Iterable[Feed]) -> dict[Feed, int | None]:
    kinds = defaultdict(list)
    for feed in feeds:
        kinds[type(feed)].append(feed)
    return {
        feed: revision
        for kind, alike in kinds.items()
        for feed, revision in zip(alike, kind.revisions(alike), strict=True)
    }


def stream(request: HttpRequest, feed: Feed) -> HttpResponse:
    """A server that has no streams sends this empty reply as it is, and the page then polls."""
    request.META.get("asgi.scope", {})[FEED] = feed
    return no_news()


def no_news() -> HttpResponse:
    return HttpResponse(status=HTTPStatus.NO_CONTENT)
