"""Receipts at the desk. A write's outcome there is a redirect, and messages for the next page."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from battles.services.receipts import Outcome
from battles.views.receipts import FIELD, once


def answer_once(request: HttpRequest, view: Callable[[], HttpResponse]) -> HttpResponse:
    """A reply that is no redirect, or that leaves an error message, is a refusal: no receipt."""
    if FIELD not in request.POST:
        return view()
    replies = []

    def write() -> Outcome | None:
        replies.append(reply := view())
        if not isinstance(reply, HttpResponseRedirect):
            return None
        said = _take_messages(request)
        _say(request, said)
        refused = any(level >= messages.ERROR for level, _text in said)
        return None if refused else {"address": reply.url, "messages": said}

    _take_messages(request)  # those of a first tap, whose page the second tap kept from loading
    outcome = once(request, f"gm {request.user.pk}", write)
    if replies:
        return replies[0]
    assert outcome
    _say(request, outcome["messages"])
    return HttpResponseRedirect(outcome["address"])


def _take_messages(request: HttpRequest) -> list[tuple[int, str]]:
    return [(each.level, str(each)) for each in messages.get_messages(request)]


def _say(request: HttpRequest, said: list[tuple[int, str]]) -> None:
    for level, text in said:
        messages.add_message(request, level, text)
