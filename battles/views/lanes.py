"""What the server needs to know of a view before it runs: how large a body, and how slow."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from django.conf import settings
from django.urls import Resolver404, resolve

MEGABYTE = 2**20
V = TypeVar("V", bound=Callable[..., Any])


class Lane(NamedTuple):
    megabytes: int  # the limit, as people are told it
    is_slow: bool

    @property
    def most_bytes(self) -> int:
        """With room for the rest of the form around a file."""
        return self.megabytes * MEGABYTE + MEGABYTE // 2


def slow(view: V) -> V:
    """Such views share a few threads of their own, so that play never waits behind them."""
    vars(view)["is_slow"] = True
    return view


def takes_uploads(*, megabytes: int) -> Callable[[V], V]:
    """Set a route's limit, in place of that for forms. A larger body is refused unread."""

    def decorate(view: V) -> V:
        vars(view)["megabytes"] = megabytes
        return view

    return decorate


def lane_of(path: str) -> Lane | None:
    """None if no view has this path."""
    try:
        view = resolve(path).func
    except Resolver404:
        return None
    for_forms = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // MEGABYTE
    return Lane(getattr(view, "megabytes", for_forms), getattr(view, "is_slow", False))
