"""After news, all the phones of a table or a faction ask for the same partial. One draws it."""

import hashlib
import threading
from collections.abc import Callable

from django.core.cache import cache
from django.http import HttpResponse
from django.utils.translation import get_language

SECONDS_CACHED = 10

_locks = [threading.Lock() for _ in range(64)]


def shared_reply(question: tuple[object, ...], draw: Callable[[], str | bytes]) -> HttpResponse:
    """`question` names all that the partial depends on but the language: its revision above all.

    Call it after the access check. The partial must hold nothing random, such as a CSRF token.
    """
    key = hashlib.sha256(ascii((question, get_language())).encode()).hexdigest()
    with _locks[hash(key) % len(_locks)]:  # the others wait for the first, and draw nothing
        return HttpResponse(cache.get_or_set(key, draw, SECONDS_CACHED))
