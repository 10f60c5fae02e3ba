"""The six steps of setting up, and what their pages share."""

from collections.abc import Sequence
from functools import wraps
from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from battles.admin.access import Page, desk_page
from battles.admin.replies import show
from battles.models import Campaign, Phase
from battles.rules.campaign.units import Unit
from battles.services.campaign.setup.maps import Redrawn


class SetupStep(NamedTuple):
    page: str
    label: object


STEPS = [
    SetupStep("admin:desk_details", pgettext_lazy("step of setting up", "Name")),
    SetupStep("admin:desk_map", pgettext_lazy("step of setting up", "Map")),
    SetupStep("admin:desk_factions", pgettext_lazy("step of setting up", "Factions")),
    SetupStep("admin:desk_units", pgettext_lazy("step of setting up", "Units")),
    SetupStep("admin:desk_rules", pgettext_lazy("step of setting up", "Rules")),
    SetupStep("admin:desk_setup", pgettext_lazy("step of setting up", "Check")),
]


def before_day_one(view: Page) -> Page:
    """A `desk_page` that redirects to the day's page once the campaign has started."""

    @wraps(view)
    def guarded(request: HttpRequest, campaign: Campaign, **parts: Any) -> HttpResponse:
        if campaign.phase == Phase.SETUP:
            return view(request, campaign, **parts)
        if request.method == "POST":
            messages.error(request, _("The campaign has started, so nothing was changed."))
        return redirect("admin:desk_day", campaign.pk)

    return desk_page(guarded)


def page(
    request: HttpRequest, name: str, campaign: Campaign | None, step: str, **context: Any
) -> HttpResponse:
    """`step` names the step to highlight."""
    if campaign and campaign.phase == Phase.SETUP:
        tab = "" if step == "desk_factions" else "desk_setup"
        context |= {"steps": STEPS, "step": f"admin:{step}", "tab": tab}
    elif step != "desk_factions":
        context["tab"] = "desk_more"
    return show(request, f"setup/{name}", campaign, **context)


def tell_of_lifted(request: HttpRequest, lifted: Sequence[Unit]) -> None:
    if lifted:
        messages.warning(request, about_lifted(lifted))


def about_cut_off(redrawn: Redrawn) -> str:
    """Empty unless a smaller map has cost some places."""
    places = redrawn.way_back.places if redrawn.way_back else []
    names = Truncator(", ".join(place.name for _cell, place in places)).chars(200)
    return _("These places fall off the map: %(places)s") % {"places": names} if places else ""


def about_lifted(lifted: Sequence[Unit]) -> str:
    names = Truncator(", ".join(unit.name for unit in lifted)).chars(200)
    return _("These units lose their cells, and must be placed again: %(units)s") % {"units": names}
