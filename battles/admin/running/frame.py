"""Rendering a page for running a campaign, under its tab."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from battles.admin.replies import show
from battles.models import Campaign


def page(
    request: HttpRequest,
    name: str,
    campaign: Campaign | None,
    tab: str = "desk_day",
    **context: Any,
) -> HttpResponse:
    return show(request, f"running/{name}", campaign, tab=tab, **context)
