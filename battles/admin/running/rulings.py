"""The buttons on the day's page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from battles.admin.access import desk_action
from battles.admin.replies import gm_name, passes, showing_refusals
from battles.admin.running.day import back_to_day, day_page, to_preview
from battles.errors import Refusal, Stale
from battles.forms.desk.running.rulings import DecisionForm, PenaltyForm, ResolveForm, WeatherForm
from battles.models import Campaign
from battles.services.campaign import days, rulings


@desk_action
def weather(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if passes(request, form := WeatherForm(request.POST)):
        with showing_refusals(request):
            rulings.set_weather(campaign=campaign, by=gm_name(request), **form.cleaned_data)
    return back_to_day(request, campaign)


@desk_action
def penalty(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if not (form := PenaltyForm(request.POST)).is_valid():
        messages.error(request, _("The penalty was not saved."))
        return day_page(request, campaign)
    with showing_refusals(request):
        rulings.set_penalty(campaign=campaign, by=gm_name(request), **form.cleaned_data)
    return back_to_day(request, campaign)


@desk_action
def decide(request: HttpRequest, campaign: Campaign, faction: int, number: int) -> HttpResponse:
    asker = get_object_or_404(campaign.factions, pk=faction)
    if passes(request, form := DecisionForm(request.POST)):
        with showing_refusals(request):
            rulings.decide(faction=asker, number=number, by=gm_name(request), **form.cleaned_data)
    return back_to_day(request, campaign)


@desk_action
def resolve(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """If orders have changed since the preview, show a new one of the same day."""
    today = reverse("admin:desk_day", args=[campaign.pk])
    if not passes(request, form := ResolveForm(request.POST)):
        return redirect(today)
    try:
        outcome = days.resolve_day(campaign=campaign, by=gm_name(request), **form.cleaned_data)
    except Refusal as refusal:
        messages.error(request, refusal.message)
        if isinstance(refusal, Stale):
            return to_preview(campaign, form.cleaned_data["revision"])
        return redirect(today)
    messages.success(request, _("Day %(day)s is resolved.") % {"day": outcome.dawn.day})
    return redirect(today)
