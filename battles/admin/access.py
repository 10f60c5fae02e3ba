"""Who may see a campaign in the admin. Every page of the desk goes through here."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from zoneinfo import ZoneInfo

from django.contrib import admin
from django.db import connection
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone

from battles.admin.receipts import answered_once
from battles.admin.restores import ending_earlier_forms
from battles.models import Campaign
from battles.services.campaign.deadlines import keep_time
from battles.views.http import is_htmx

Page = Callable[..., HttpResponse]


def campaigns_of(request: HttpRequest) -> QuerySet[Campaign]:
    """A GM of one campaign may play in another, so only a superuser sees them all."""
    if getattr(request.user, "is_superuser", False):
        return Campaign.objects.all()
    return Campaign.objects.filter(masters=request.user.pk or 0)


def signed_in(view: Page) -> Page:
    """For a GM only. A form that is sent twice is acted on once, and answered alike both times."""
    return _for_gms(answered_once(view))


def desk_page(view: Page) -> Page:
    """Call `view(request, campaign, …)` in the campaign's time zone. To other GMs it is a 404."""
    return signed_in(_with_campaign(view))


def desk_page_with_own_receipts(view: Page) -> Page:
    """A `desk_page` whose view calls `once` itself, as its successes are not all redirects."""
    return _for_gms(_with_campaign(view))


def desk_action(view: Page) -> Page:
    """Only a POST acts. A GET, as after signing in again, leads to the day's page."""

    @desk_page
    @wraps(view)
    def action(request: HttpRequest, campaign: Campaign, **parts: Any) -> HttpResponse:
        if request.method != "POST":
            return redirect("admin:desk_day", campaign.pk)
        return view(request, campaign, **parts)

    return action


def _for_gms(view: Page) -> Page:
    guarded = admin.site.admin_view(ending_earlier_forms(view))

    @wraps(guarded)
    def page(request: HttpRequest, **parts: Any) -> HttpResponse:
        # htmx would follow the redirect, and put the sign-in form in the middle of the page.
        if is_htmx(request) and not admin.site.has_permission(request):
            return HttpResponse(status=403, headers={"HX-Refresh": "true"})
        return guarded(request, **parts)

    return page


def _with_campaign(view: Page) -> Page:
    @wraps(view)
    def page(request: HttpRequest, pk: int, **parts: Any) -> HttpResponse:
        campaigns = campaigns_of(request)
        if request.method == "POST" and connection.in_atomic_block:
            # In a receipt's transaction, what the view reads then holds until it writes.
            campaigns = campaigns.select_for_update()
        campaign = get_object_or_404(campaigns, pk=pk)
        if keep_time(campaign=campaign):
            campaign.refresh_from_db()
        with timezone.override(ZoneInfo(campaign.time_zone)):
            return view(request, campaign, **parts)

    return page
