"""Ignore a form that is submitted twice, and answer it as the first time.

A form carries a random id: from `{% receipt %}`, or from receipts.js if htmx sends it. A request
without one, as from a script, is simply acted on.
"""

import hashlib
from collections.abc import Callable
from typing import TypeVar, cast

from django.http import HttpRequest

from battles.services import receipts
from battles.services.receipts import Outcome

FIELD = "receipt"
# A refresh renews these under a form that is about to be sent again. receipts.js has the same list.
RENEWED = {"csrfmiddlewaretoken", "revision", "serial", "seen"}

T = TypeVar("T", bound=Outcome | None)


def once(request: HttpRequest, sender: str, write: Callable[[], T], *, default_id: str = "") -> T:
    """Call `write` in a transaction, or give what it gave for this same submission before.

    Call it after the access check, with the `sender` whom that check let in. `write` gives what
    the reply needs, as plain JSON with no secret; to refuse, it raises or gives None.
    `default_id` is for a request that carries no id of its own.
    """
    key = _key(request, sender, default_id)
    return cast(T, receipts.write_once(key=key, write=write)) if key else write()


def earlier_outcome(request: HttpRequest, sender: str) -> Outcome | None:
    """For a view with slow work to do before its write, which a repeat can skip."""
    key = _key(request, sender)
    return receipts.outcome_of(key) if key else None


def _key(request: HttpRequest, sender: str, default_id: str = "") -> str | None:
    """The same id from another sender, or with other content, is another submission."""
    if not (receipt_id := request.POST.get(FIELD) or default_id):
        return None
    fields = sorted(each for each in request.POST.lists() if each[0] not in RENEWED)
    files = [(name, request.FILES[name]) for name in sorted(request.FILES)]
    uploads = [(name, str(file), getattr(file, "size", 0)) for name, file in files]
    submission = sender, receipt_id, request.get_full_path(), fields, uploads
    return hashlib.sha256(ascii(submission).encode()).hexdigest()
