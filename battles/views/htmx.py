from django.http import HttpRequest


def is_htmx(request: HttpRequest) -> bool:
    """django-htmx's middleware sets `request.htmx`, which Django's own type does not have."""
    return bool(getattr(request, "htmx", False))
