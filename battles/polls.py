"""What keeps hundreds of phones cheap: polls with no news, and news that many fetch at once."""

from collections.abc import Callable
from functools import lru_cache, wraps
from hashlib import sha256
from http import HTTPStatus
from typing import Any, cast

from django import db
from django.core.cache import cache
from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, ResolverMatch, resolve
from django.utils.translation import get_language
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

View = Callable[..., HttpResponse]
SHARED_SECONDS = 3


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


def is_quiet_poll(request: HttpRequest) -> bool:
    """For the server, which then need not trouble the middleware. On any doubt it says no."""
    try:
        match = _route(request.path_info)
        unchanged = getattr(match.func, "unchanged", None)
        return bool(unchanged and unchanged(request, **match.kwargs))
    except (Resolver404, SuspiciousOperation, db.Error):
        return False


@lru_cache(maxsize=2048)
def _route(path: str) -> ResolverMatch:
    return resolve(path)


def shared(
    request: HttpRequest, revision: object, draw: Callable[[], HttpResponse]
) -> HttpResponse:
    """Draw a reply once for all the phones that ask for the same address at the same `revision`.

    The caller has checked that this phone may see it. One that holds a CSRF token is not shared.
    """
    asked = (
        request.get_full_path(),
        revision,
        get_language(),
        request.headers.get("Accept-Encoding"),
    )
    key = sha256(ascii(asked).encode()).hexdigest()
    if not (response := cache.get(key)):
        response = gzip_page(lambda request: draw())(request)
        if response.status_code == HTTPStatus.OK and not request.META.get(
            "CSRF_COOKIE_NEEDS_UPDATE"
        ):
            cache.set(key, response, SHARED_SECONDS)
    return cast(HttpResponse, response)
