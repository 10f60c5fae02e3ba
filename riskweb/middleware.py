"""What every request passes through."""

from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from battles.views.lanes import lane_of
from battles.views.throttle import TooOften
from riskweb import bodies, error_pages, health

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
        return _refusal_of_body(request) or self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return (
            error_pages.too_often(request, exception) if isinstance(exception, TooOften) else None
        )


def _refusal_of_body(request: HttpRequest) -> HttpResponse | None:
    """Our server has judged the body already. Under another, its stated length is checked."""
    refusal = request.META.get("asgi.scope", {}).get(bodies.REFUSAL)
    length = int(request.META.get("CONTENT_LENGTH") or 0)
    if not (refusal or length) or not (lane := lane_of(request.path_info)):
        return None
    if isinstance(refusal, bodies.BodyTooLarge) or length > lane.most_bytes:
        return error_pages.too_large(request, lane.megabytes)
    if isinstance(refusal, bodies.BodyTooSlow):
        return error_pages.too_slow(request)
    if isinstance(refusal, bodies.TooManyUploads):
        return error_pages.too_many_uploads(request)
    return error_pages.disk_full(request) if isinstance(refusal, OSError) else None


def _take_address_from_proxy(request: HttpRequest) -> None:
    """Our proxy adds the last entry. Any before it came from the client, and prove nothing."""
    last = request.META.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2]
    with suppress(ValueError):
        request.META["REMOTE_ADDR"] = str(ip_address(last.strip()))
