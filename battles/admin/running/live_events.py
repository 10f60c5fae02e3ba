"""What the live game does to the war: boons, handovers and sightings, each in one short form."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from urllib.parse import urlencode

from django.contrib import messages
from django.forms import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from battles.admin.access import desk_page
from battles.admin.replies import gm_name, posted, showing_refusals
from battles.admin.running.frame import page
from battles.drawing.map.picture import draw_map
from battles.forms.desk.running import live_events as forms
from battles.models import Campaign
from battles.rules.campaign.board import Cell
from battles.rules.campaign.units import Unit
from battles.services.campaign import boons, handover, sight
from battles.services.campaign.storage.state import StoredWorld

EVENTS: Mapping[str, tuple[type[forms.LiveEventForm], Callable[..., None]]] = {
    "boon": (forms.BoonForm, boons.give_boon),
    "end-boon": (forms.EndBoonForm, boons.end_boon),
    "handover": (forms.HandoverForm, handover.hand_over),
    "reveal": (forms.ShowForm, sight.show_cells),
    "plant": (forms.PlantForm, sight.plant_sighting),
    "stolen-map": (forms.StolenMapForm, sight.give_stolen_map),
}


@desk_page
def live_event(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """The address chooses the event by `do`, and may name a `unit`, `cells` and a faction `to`."""
    world = StoredWorld(campaign)
    unit = world.state.units.get(request.GET.get("unit", ""))
    if "unit" in request.GET and not unit:
        messages.error(request, _("That unit is no longer on the map."))
        return redirect("admin:desk_day", campaign.pk)
    chosen = do if (do := request.GET.get("do", "")) in EVENTS else "boon"
    form_class, service = EVENTS[chosen]
    initial = {
        "revision": campaign.revision,
        "cells": world.board.name(unit.cell) if unit else request.GET.get("cells"),
        "what": "units" if unit else "land",
        "to": request.GET.get("to"),
        "until": campaign.day,
        "name": request.GET.get("boon"),
    }
    form = form_class(posted(request), world=world, unit=unit, initial=initial)
    if form.is_valid():
        with showing_refusals(request, form):
            service(campaign=campaign, **form.arguments(gm_name(request)))
            messages.success(request, _("Saved, and written in the journal."))
            return redirect("admin:desk_day", campaign.pk)
    area = _area(form)
    drawn = draw_map(
        world.state,
        world.factions,
        lit=area,
        centre=area[len(area) // 2] if area else None,
        underlay=campaign.underlay_address,
    )
    return page(
        request,
        "live_event.html",
        campaign,
        form=form,
        unit=unit,
        chosen=chosen,
        events=_on_offer(world, unit),
        about=urlencode({key: request.GET[key] for key in ("unit", "cells") if key in request.GET}),
        map=drawn,
    )


def _on_offer(world: StoredWorld, unit: Unit | None) -> dict[str, str]:
    titles = {name: form.title for name, (form, _service) in EVENTS.items()}
    if not any(each.boons for each in ([unit] if unit else world.state.units.values())):
        del titles["end-boon"]
    return titles


def _area(form: forms.LiveEventForm) -> list[Cell]:
    if "cells" in form.fields:
        with suppress(ValidationError):
            return list(form.fields["cells"].clean(form["cells"].value()))
    return []
