"""Deadlines: setting, extending and pausing them."""

from datetime import timedelta

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from battles.admin.access import desk_action, desk_page
from battles.admin.replies import gm_name, passes, posted, showing_refusals
from battles.admin.running.day import back_to_day
from battles.admin.running.frame import page
from battles.forms.desk.running.schedule import ExtensionForm, ScheduleForm
from battles.models import Campaign
from battles.services.campaign import schedule


@desk_page
def settings(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    form = ScheduleForm(posted(request), campaign=campaign)
    if form.is_valid():
        with showing_refusals(request, form):
            resolved = schedule.set_schedule(
                campaign=campaign, by=gm_name(request), **form.schedule
            )
            messages.success(request, _("Saved, and written in the journal."))
            if resolved:
                _tell_of_resolving(request, campaign)
            return redirect("admin:desk_day", campaign.pk)
    return page(request, "schedule.html", campaign, tab="desk_more", form=form)


@desk_action
def extend(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if passes(request, form := ExtensionForm(request.POST)):
        with showing_refusals(request):
            schedule.extend(
                campaign=campaign,
                revision=form.cleaned_data["revision"],
                extra=timedelta(minutes=form.cleaned_data["minutes"]),
                by=gm_name(request),
            )
    return back_to_day(request, campaign)


@desk_action
def pause(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    with showing_refusals(request):
        schedule.pause(campaign=campaign, by=gm_name(request))
    return back_to_day(request, campaign)


@desk_action
def resume(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    with showing_refusals(request):
        if schedule.resume(campaign=campaign, by=gm_name(request)):
            _tell_of_resolving(request, campaign)
    return back_to_day(request, campaign)


@desk_action
def correct(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    with showing_refusals(request):
        schedule.correct_deadline(campaign=campaign, by=gm_name(request))
    return back_to_day(request, campaign)


def _tell_of_resolving(request: HttpRequest, campaign: Campaign) -> None:
    message = _("All were ready, so day %(day)s is resolved.")
    messages.success(request, message % {"day": campaign.day})
