"""The last step of setting up: what blocks the start, who has placed, and Start."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from battles.admin.access import desk_page
from battles.admin.replies import gm_name, posted, showing_refusals
from battles.admin.setup.guide import page
from battles.forms.desk.fields import RevisionForm
from battles.models import Campaign, Phase
from battles.services.campaign import phases
from battles.services.campaign.setup.readiness import standings, warnings
from battles.services.campaign.storage.state import StoredWorld


@desk_page
def check(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """`?pulse=` gives the revision that an open page shows, and asks if there is news."""
    if campaign.phase != Phase.SETUP:
        polling = "pulse" in request.GET
        return HttpResponseClientRefresh() if polling else redirect("admin:desk_day", campaign.pk)
    if request.GET.get("pulse") == str(campaign.changes):
        return HttpResponse(status=204)
    form = RevisionForm(posted(request), initial={"revision": campaign.revision})
    if form.is_valid():
        with showing_refusals(request):
            phases.start(campaign=campaign, by=gm_name(request), **form.cleaned_data)
            messages.success(request, _("Day 1 has begun."))
            return redirect("admin:desk_day", campaign.pk)
        return redirect("admin:desk_setup", campaign.pk)
    world = StoredWorld(campaign)
    context = {
        "blockers": phases.blockers(campaign),
        "warnings": warnings(world),
        "standings": standings(world),
    }
    return page(request, "check.html", campaign, "desk_setup", form=form, **context)
