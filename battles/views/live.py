"""Live pages. Each holds an event stream that says only which revision is current.

A page's `events/` route is an ordinary view, so it checks the same right as the page. It names
what to follow, and the server then keeps the connection, with no thread: see `riskweb.streams`.
"""

from http import HTTPStatus
from typing import Protocol

from django.http import HttpRequest, HttpResponse

FEED = "riskweb.feed"  # its key in the request's ASGI scope


class Feed(Protocol):
    """What a page follows. Pages with equal feeds share one query, so make it hashable."""

    @property
    def game(self) -> int:
        """The id of the game whose writes may change it."""

    def revision(self) -> int | None:
        """Read afresh. None ends the stream: the game, or the right to see it, is gone."""


def stream(request: HttpRequest, feed: Feed) -> HttpResponse:
    """A server that has no streams sends this empty reply as it is, and the page then polls."""
    request.META.get("asgi.scope", {})[FEED] = feed
    return no_news()


def no_news() -> HttpResponse:
    return HttpResponse(status=HTTPStatus.NO_CONTENT)
