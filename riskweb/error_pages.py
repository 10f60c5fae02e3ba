"""The error pages. None needs the database; htmx gets the message alone, as plain text."""

import errno
import sqlite3
import sys
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from battles.views import throttle
from battles.views.http import is_htmx

POSTGRESQL_DISK_FULL = "53100"


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return too_large(request, settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20)
    message = _("The server could not read that request. Reload the page and try again.")
    return _reply(request, 400, _("That did not arrive whole"), message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("You may not open this page. If you should be able to, ask the game master.")
    return _reply(request, 403, _("Not allowed"), message)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _(
        "Nothing was changed. Reload the page and try again. "
        "If it happens again, allow cookies for this site."
    )
    return _reply(request, 403, _("This form has expired"), message)


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    try:
        throttle.WRONG_LINKS.spend(request)
    except throttle.TooOften as limit:
        return too_often(request, limit)
    message = _("This link leads nowhere. Check that it was copied whole, or ask for a new one.")
    return _reply(request, 404, _("Page not found"), message)


def too_large(request: HttpRequest, megabytes: int) -> HttpResponse:
    message = _("Nothing was saved: the server takes at most %(megabytes)s MB at once.")
    return _reply(request, 413, _("Too large"), message % {"megabytes": megabytes})


def too_slow(request: HttpRequest) -> HttpResponse:
    message = _(
        "Nothing was saved: the connection was too slow. Move closer to the Wi-Fi and retry."
    )
    return _reply(request, 408, _("That did not arrive whole"), message)


def too_many_uploads(request: HttpRequest) -> HttpResponse:
    message = _("Nothing was saved: the server is taking other large files. Retry in a minute.")
    return _reply(request, 503, _("Too many requests"), message, retry_after=60)


def too_often(request: HttpRequest, limit: throttle.TooOften) -> HttpResponse:
    return _reply(request, 429, _("Too many requests"), str(limit), retry_after=60)


def locked_out(request: HttpRequest, *details: Any) -> HttpResponse:
    message = _(
        "Wait five minutes, or use a browser in which you have signed in before. "
        "For a new password, run “riskweb reset-password” on the server."
    )
    return _reply(request, 429, _("Too many wrong passwords"), message, retry_after=300)


def disk_full(request: HttpRequest) -> HttpResponse:
    message = _(
        "That was not saved: the server’s disk is full or cannot be written. "
        "Tell the game master, and try again once there is room."
    )
    return _reply(request, 503, _("The disk is full"), message, retry_after=30)


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if is_full_disk(error):
        return disk_full(request)
    if is_outage(error):
        message = _(
            "The server cannot reach its database just now. Try again in a moment; "
            "if this goes on, tell the game master."
        )
        return _reply(request, 503, _("The database is not answering"), message, retry_after=5)
    message = _("The server failed to do that. It is safe to try again.")
    return _reply(request, 500, _("Something went wrong"), message)


def is_outage(error: BaseException | None) -> bool:
    """Whether the machine is at fault, rather than the code."""
    return isinstance(error, OperationalError | InterfaceError) or is_full_disk(error)


def is_full_disk(error: BaseException | None) -> bool:
    if error is None:
        return False
    return (
        getattr(error, "errno", None) in {errno.ENOSPC, errno.EDQUOT}
        or getattr(error, "sqlite_errorcode", 0) & 0xFF
        in {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR}
        or getattr(error, "sqlstate", None) == POSTGRESQL_DISK_FULL
        or is_full_disk(error.__cause__)
    )


def _reply(
    request: HttpRequest, status: int, title: str, message: str, *, retry_after: int = 0
) -> HttpResponse:
    if is_htmx(request) or "X-Requested-With" in request.headers:
        response = HttpResponse(message, content_type="text/plain; charset=utf-8", status=status)
    else:
        context = {"title": title, "message": message, "back": _way_back(request, status)}
        response = render(request, "error_page.html", context, status=status)
    if retry_after:
        response.headers["Retry-After"] = retry_after
    return response


def _way_back(request: HttpRequest, status: int) -> str:
    """The page that a form came from, or the one that is worth trying again."""
    if request.method == "GET":
        page = request.get_full_path() if status >= 500 else "/"
    else:
        page = request.headers.get("Referer", "/")
    ours = {request.headers.get("Host", "")}
    return page if url_has_allowed_host_and_scheme(page, ours) else "/"
