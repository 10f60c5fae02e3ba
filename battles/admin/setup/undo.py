"""The way back from a GM's last change of a map. Their session keeps it."""

from collections.abc import Callable

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from battles.admin.replies import gm_name, showing_refusals
from battles.admin.setup.guide import before_day_one, tell_of_lifted
from battles.models import Campaign
from battles.rules.campaign.units import Unit
from battles.services.campaign.setup.undo import WayBack, take_back, with_way_back
from battles.services.campaign.storage.state import StoredWorld


def change_map(request: HttpRequest, campaign: Campaign, change: Callable[[], list[Unit]]) -> bool:
    """Make the `change`, and keep the way back. True if the next page tells of lifted units."""
    lifted, way = with_way_back(campaign=campaign, change=change)
    if way:
        request.session[_slot(campaign)] = msgspec.to_builtins(way)
    tell_of_lifted(request, lifted)
    return bool(lifted)


def can_undo(request: HttpRequest, world: StoredWorld) -> bool:
    way = _way_back(request, world.campaign)
    return way is not None and way.leads_from(world)


@before_day_one
def undo(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if request.method == "POST" and (way := _way_back(request, campaign)):
        with showing_refusals(request):
            tell_of_lifted(request, take_back(campaign=campaign, way=way, by=gm_name(request)))
            del request.session[_slot(campaign)]
            messages.success(request, _("The map is as it was before."))
    return redirect("admin:desk_map", campaign.pk)


def _way_back(request: HttpRequest, campaign: Campaign) -> WayBack | None:
    kept = request.session.get(_slot(campaign))
    return msgspec.convert(kept, WayBack) if kept else None


def _slot(campaign: Campaign) -> str:
    return f"map-{campaign.key}"
