"""Views that hundreds of phones ask each second say what their replies depend on.

One cheap query then tells that a poll has no news, or that a reply drawn for another phone will do.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, wraps
from http import HTTPStatus
from typing import Any, NamedTuple

from django import db
from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from django.views.decorators.http import require_safe


class Pulse(NamedTuple):
    """All that a reply depends on, besides its address and language."""

    revision: int | str
    seen: bool = False  # by the page that asks, so there is no news


View = Callable[..., HttpResponse]
TakePulse = Callable[..., Pulse | None]  # given a view's arguments; None if the phone may not ask

_followed: dict[View, TakePulse] = {}
_route = lru_cache(maxsize=2048)(resolve)


def following(take_pulse: TakePulse) -> Callable[[View], View]:
    """Let the server give a view's reply to every phone that asks with the same pulse."""

    def register(view: View) -> View:
        _followed[view] = take_pulse
        return view

    return register


def polling(take_pulse: TakePulse) -> Callable[[View], View]:
    """Make a view a poll: it is `following`, and answers 204 while there is no news."""

    def decorate(news: View) -> View:
        @following(take_pulse)
        @require_safe
        @wraps(news)
        def poll(request: HttpRequest, **parts: Any) -> HttpResponse:
            if (pulse := take_pulse(request, **parts)) and pulse.seen:
                return HttpResponse(status=HTTPStatus.NO_CONTENT)
            return news(request, **parts)

        return poll

    return decorate


def pulse_of(request: HttpRequest) -> Pulse | None:
    """For the server, ahead of the middleware. On any doubt it is None, and the view decides."""
    with suppress(Resolver404, SuspiciousOperation, db.Error):
        match = _route(request.path_info)
        if take_pulse := _followed.get(match.func):
            return take_pulse(request, **match.kwargs)
    return None
