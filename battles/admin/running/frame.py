"""What the pages for running a campaign are drawn in."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from battles.admin.access import show
from battles.models import Campaign


def page(
    request: HttpRequest,
    name: str,
    campaign: Campaign | None,
    tab: str = "desk_day",
    **context: Any,
) -> HttpResponse:
    """A good POST redirects, so one that gets a page was refused."""
    status = 422 if request.method == "POST" else 200
    return show(request, f"running/{name}", campaign, status=status, tab=tab, **context)
