"""Rolling back, ending and deleting a campaign. Each asks for confirmation first."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from battles.admin.access import Page, desk_page
from battles.admin.replies import gm_name, passes, showing_refusals
from battles.admin.running.frame import page
from battles.forms.desk.fields import RevisionForm
from battles.models import Campaign
from battles.services.campaign import days, phases
from battles.services.campaign.queries.history import resolved_days

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise


class Confirmation(NamedTuple):
    """A page that confirms one call of `service`. Its texts may name the last resolved `day`."""

    service: Callable[..., object]
    title: "StrPromise"
    effect: "StrPromise"
    done: "StrPromise"
    warning: "StrPromise | None" = None

    @property
    def page(self) -> Page:
        return desk_page(self._confirm)

    def _confirm(self, request: HttpRequest, campaign: Campaign) -> HttpResponse:
        facts = {"day": max(resolved_days(campaign), default=campaign.day)}
        if request.method != "POST":
            return page(
                request, "step.html", campaign, tab="desk_more", step=self, title=self.title % facts
            )
        if passes(request, form := RevisionForm(request.POST)):
            with showing_refusals(request):
                self.service(campaign=campaign, by=gm_name(request), **form.cleaned_data)
                messages.success(request, self.done % facts)
        return redirect("admin:desk_day", campaign.pk)


ROLL_BACK = Confirmation(
    days.roll_back,
    title=_("Roll back day %(day)s"),
    effect=_(
        "Units, orders, coins, borders and sightings return to the moment before that day was "
        "resolved. Orders, coins and corrections given since are dropped. The players are told. "
        "If days resolve by themselves, the clock is paused."
    ),
    warning=_("What the players have seen cannot be unseen."),
    done=_("Day %(day)s is rolled back."),
)
BACK_TO_SETUP = Confirmation(
    phases.back_to_setup,
    title=_("Go back to setting up"),
    effect=_("Today’s orders and scouting are dropped. The units keep their cells."),
    warning=ROLL_BACK.warning,
    done=_("The campaign is being set up again."),
)
END = Confirmation(
    phases.end,
    title=_("End the campaign"),
    effect=_(
        "No more orders are taken, and today’s are not resolved. Everyone sees the final "
        "standings, which name every faction. Other secrets stay secret until you reveal them. "
        "You can reopen the campaign."
    ),
    done=_("The campaign has ended."),
)
REVEAL = Confirmation(
    phases.reveal,
    title=_("Reveal everything to all"),
    effect=_("Every faction will see the true map, and the whole report of every day."),
    warning=ROLL_BACK.warning,
    done=_("Everything is revealed."),
)
REOPEN = Confirmation(
    phases.reopen,
    title=_("Reopen the campaign"),
    effect=_(
        "Play goes on from where it stopped, with no last day until you set one. Anything that "
        "was revealed is hidden again."
    ),
    done=_("The campaign is running again."),
)


@desk_page
def more(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    last_day = max(resolved_days(campaign), default=None)
    factions = campaign.factions.all()
    return page(
        request, "more.html", campaign, tab="desk_more", last_day=last_day, factions=factions
    )


@desk_page
def delete(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if "sure" not in request.POST:
        return page(request, "delete.html", campaign, tab="desk_more")
    with showing_refusals(request):
        phases.delete_campaign(campaign=campaign)
        messages.success(request, _("Deleted: %(campaign)s.") % {"campaign": campaign})
    return redirect("admin:index")
