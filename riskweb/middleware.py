"""What every request passes through."""

from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from battles.views.throttle import TooOften
from riskweb import error_pages, health

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)

HEADERS = {"Content-Security-Policy": CONTENT_SECURITY_POLICY, "Cache-Control": "private, no-store"}

GetResponse = Callable[[HttpRequest], HttpResponseBase]


class Front:
    """The outermost layer: the client's true address, `/healthz`, and headers for every reply."""

    def __init__(self, get_response: GetResponse) -> None:
        self.get_response = get_response
        self.database_file = health.DatabaseFile()

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if settings.PUBLIC_URL:
            _take_address_from_proxy(request)
        # Health checks come by plain http and under any host name, so they go no further in.
        is_check = request.path in {"/healthz", "/healthz/"}
        response = health.healthz(self.database_file) if is_check else self.get_response(request)
        for name, value in HEADERS.items():
            response.headers.setdefault(name, value)
        return response


class Guard:
    """Turns away, in the reader's language, what should not reach a view."""

    def __init__(self, get_response: GetResponse) -> None:
        self.get_response = get_response
        self.database_file = health.DatabaseFile()

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        self.database_file.check()
        if "\0" in request.path:  # PostgreSQL cannot even look for it
            return error_pages.not_found(request)
        length = request.META.get("CONTENT_LENGTH")
        if length and int(length) > (limit := _body_limit(request)):
            return error_pages.too_large(request, limit)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return (
            error_pages.too_often(request, exception) if isinstance(exception, TooOften) else None
        )


def _body_limit(request: HttpRequest) -> int:
    """The reader of each kind of file has a lower limit of its own, and names it."""
    is_upload = request.content_type == "multipart/form-data"
    return int(settings.MAX_UPLOAD_SIZE if is_upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


def _take_address_from_proxy(request: HttpRequest) -> None:
    """Our proxy adds the last entry. Any before it came from the client, and prove nothing."""
    last = request.META.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2]
    with suppress(ValueError):
        request.META["REMOTE_ADDR"] = str(ip_address(last.strip()))
