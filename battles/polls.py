"""Most requests are polls with no news. They skip the session, the language and the rest."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from http import HTTPStatus
from typing import Any

from django import db
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import Resolver404, resolve
from django.views.decorators.http import require_safe

View = Callable[..., HttpResponse]


def quiet_while(unchanged: Callable[..., bool]) -> Callable[[View], View]:
    """Make a view a poll, which answers 204 while `unchanged`, given the same arguments, holds."""

    def decorate(news: View) -> View:
        @require_safe
        @wraps(news)
        def poll(request: HttpRequest, **parts: Any) -> HttpResponse:
            quiet = unchanged(request, **parts)
            return HttpResponse(status=HTTPStatus.NO_CONTENT) if quiet else news(request, **parts)

        poll.unchanged = unchanged  # type: ignore[attr-defined]
        return poll

    return decorate


class QuietPolls:
    """Middleware. Anything but a quiet poll, a failure included, goes on the usual way."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.method == "GET" and request.path_info.endswith("/poll/"):
            with suppress(Resolver404, db.Error):
                match = resolve(request.path_info)
                unchanged = getattr(match.func, "unchanged", None)
                if unchanged and unchanged(request, **match.kwargs):
                    return HttpResponse(status=HTTPStatus.NO_CONTENT)
        return self.get_response(request)
