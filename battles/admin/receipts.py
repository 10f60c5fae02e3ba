"""Receipts at the desk. A write's outcome there is a redirect, and messages for the next page."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString

from battles.services.receipts import Outcome
from battles.views.receipts import FIELD, earlier_outcome, once

View = Callable[..., HttpResponse]


def answered_once(view: View) -> View:
    """Run `view` once for each form of a GM's. Check before this that they are signed in."""

    @wraps(view)
    def page(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return _answer(request, f"gm {request.user.pk}", lambda: view(request, *args, **kwargs))

    return page


def password_page(view: View) -> View:
    """For a GM only, and run once for each form.

    Django gives the GM a new session with each password that they set. A phone that lost the reply
    is thus signed out, so the receipt is the browser's, and it hears of its success all the same.
    """

    def browser(request: HttpRequest) -> str:
        return f"browser {request.COOKIES.get(settings.CSRF_COOKIE_NAME)}"

    @admin.site.admin_view
    def guarded(request: HttpRequest, **parts: Any) -> HttpResponse:
        return _answer(request, browser(request), lambda: view(request, **parts))

    @wraps(view)
    def page(request: HttpRequest, **parts: Any) -> HttpResponse:
        signed_out = not admin.site.has_permission(request)
        if signed_out and (outcome := earlier_outcome(request, browser(request))):
            return _repeat(request, outcome)
        return guarded(request, **parts)

    return page


def _answer(request: HttpRequest, sender: str, view: Callable[[], HttpResponse]) -> HttpResponse:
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
        refused = any(level >= messages.ERROR for level, _html in said)
        return None if refused else {"address": reply.url, "messages": said}

    _take_messages(request)  # those of a first tap, whose page the second tap kept from loading
    outcome = once(request, sender, write)
    if replies:
        return replies[0]
    assert outcome
    return _repeat(request, outcome)


def _repeat(request: HttpRequest, outcome: Outcome) -> HttpResponse:
    _say(request, outcome["messages"])
    return HttpResponseRedirect(outcome["address"])


def _take_messages(request: HttpRequest) -> list[tuple[int, str]]:
    """As HTML, since Django's own messages hold links."""
    return [
        (each.level, conditional_escape(each.message)) for each in messages.get_messages(request)
    ]


def _say(request: HttpRequest, said: list[tuple[int, str]]) -> None:
    for level, html in said:
        messages.add_message(request, level, SafeString(html))
