"""After news, all the phones of a table or a faction ask for the same partial. One makes it."""

import hashlib
import threading
from collections.abc import Callable
from typing import TypeVar, cast

from django.core.cache import caches
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.gzip import gzip_page

SECONDS_CACHED = 10

T = TypeVar("T")


class SharedDrawings:
    """Each has its own locks, so that a drawing may be part of one from another."""

    def __init__(self, seconds: int, cache: str = "default") -> None:
        self._seconds, self._cache = seconds, cache
        self._locks = [threading.Lock() for _ in range(64)]

    def get(self, question: tuple[object, ...], draw: Callable[[], T]) -> T:
        key = hashlib.sha256(ascii((question, get_language())).encode()).hexdigest()
        with self._locks[hash(key) % len(self._locks)]:  # the others wait, and draw nothing
            return cast(T, caches[self._cache].get_or_set(key, draw, self._seconds))


_replies = SharedDrawings(SECONDS_CACHED)


def shared_reply(
    request: HttpRequest, question: tuple[object, ...], draw: Callable[[], str | bytes]
) -> HttpResponse:
    """`question` names all that the partial depends on but the language: its revision above all.

    Call it after the access check. The partial must hold nothing random, such as a CSRF token.
    """

    @gzip_page
    def compressed(_request: HttpRequest) -> HttpResponse:
        return HttpResponse(draw())

    takes_gzip = "gzip" in request.headers.get("Accept-Encoding", "")
    return _replies.get((*question, takes_gzip), lambda: compressed(request))
