"""Who may see a campaign in the admin. Every page of the desk goes through here."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from zoneinfo import ZoneInfo

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone

from battles.models import Campaign
from battles.services.campaign.deadlines import keep_time

Page = Callable[..., HttpResponse]


def campaigns_of(request: HttpRequest) -> QuerySet[Campaign]:
    """A GM of one campaign may play in another, so only a superuser sees them all."""
    if getattr(request.user, "is_superuser", False):
        return Campaign.objects.all()
    return Campaign.objects.filter(masters=request.user.pk or 0)


def desk_page(view: Page) -> Page:
    """Call `view(request, campaign, …)` in the campaign's time zone. To other GMs it is a 404."""

    @wraps(view)
    def page(request: HttpRequest, pk: int, **parts: Any) -> HttpResponse:
        campaign = get_object_or_404(campaigns_of(request), pk=pk)
        if keep_time(campaign=campaign):
            campaign.refresh_from_db()
        with timezone.override(ZoneInfo(campaign.time_zone)):
            return view(request, campaign, **parts)

    guarded = admin.site.admin_view(page)

    @wraps(guarded)
    def whole_sign_in(request: HttpRequest, **parts: Any) -> HttpResponse:
        """htmx would follow the redirect, and put the sign-in form in the middle of the page."""
        if "HX-Request" in request.headers and not admin.site.has_permission(request):
            return HttpResponse(status=403, headers={"HX-Refresh": "true"})
        return guarded(request, **parts)

    return whole_sign_in


def desk_action(view: Page) -> Page:
    """Only a POST acts. A GET, as after signing in again, leads to the day's page."""

    @desk_page
    @wraps(view)
    def action(request: HttpRequest, campaign: Campaign, **parts: Any) -> HttpResponse:
        if request.method != "POST":
            return redirect("admin:desk_day", campaign.pk)
        return view(request, campaign, **parts)

    return action
