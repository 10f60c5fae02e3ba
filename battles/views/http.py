"""Small helpers for requests and replies, for players' pages and the desk alike."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header


def attachment(name: str, content: bytes, content_type: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type=content_type, headers=headers)


def is_htmx(request: HttpRequest) -> bool:
    """django-htmx's middleware sets `request.htmx`, which Django's own type does not have."""
    return bool(getattr(request, "htmx", False))
