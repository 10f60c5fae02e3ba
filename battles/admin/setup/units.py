"""The units that the campaign starts with."""

from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from battles.admin.replies import gm_name, posted, showing_refusals
from battles.admin.setup.guide import before_day_one, page
from battles.drawing.map.picture import draw_map
from battles.forms.desk.setup.units import NewUnitForm, UnitForm
from battles.models import Campaign
from battles.services.campaign.setup import units
from battles.services.campaign.setup.readiness import standings
from battles.services.campaign.setup.recruits import as_recruit
from battles.services.campaign.storage.state import StoredWorld


@before_day_one
def overview(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    world = StoredWorld(campaign)
    initial = {"faction": request.GET.get("faction")}
    form = NewUnitForm(posted(request), world=world, initial=initial)
    if form.is_valid():
        with showing_refusals(request, form):
            data, recruit, by = form.cleaned_data, form.recruit(), gm_name(request)
            units.add_unit(campaign=campaign, factions=form.factions(), recruit=recruit, by=by)
            messages.success(request, _("%(name)s has been added.") % {"name": recruit.name})
            return redirect(f"{request.path}?{urlencode({'faction': data['faction']})}")
    names = {pk: world.gazetteer.label(cell) for pk, cell in world.cells.items()}
    context = {
        "form": form,
        "map": draw_map(world.state, world.factions, underlay=campaign.underlay_address),
        "rosters": [
            (each, [(row, names.get(row.territory_id or 0)) for row in each.units])
            for each in standings(world)
        ],
        "waiting": len(world.unit_rows) > len(world.state.units),
    }
    return page(request, "units.html", campaign, "desk_units", **context)


@before_day_one
def change(request: HttpRequest, campaign: Campaign, key: str) -> HttpResponse:
    world, by = StoredWorld(campaign), gm_name(request)
    row = next((row for row in world.unit_rows if row.key == key), None)
    if not row or request.POST.get("action") == "remove":
        with showing_refusals(request):
            if row:
                units.remove_unit(campaign=campaign, unit=key, by=by)
            messages.success(request, _("That unit has been removed."))
        return redirect("admin:desk_units", campaign.pk)
    old = as_recruit(world, row)
    now = {"name": old.name, "kind": old.kind, "cell": old.cell and world.board.name(old.cell)}
    form = UnitForm(posted(request), world=world, now=now | old.stats._asdict())
    if form.is_valid():
        with showing_refusals(request, form):
            units.change_unit(campaign=campaign, unit=key, recruit=form.recruit(), by=by)
            messages.success(request, _("Saved."))
            return redirect("admin:desk_units", campaign.pk)
    mark = world.marks[row.faction_id]
    home = next((cell for cell, owner in world.state.owners.items() if owner == mark), None)
    drawn = draw_map(
        world.state,
        world.factions,
        underlay=campaign.underlay_address,
        chosen=old.cell,
        centre=home,
    )
    return page(request, "unit.html", campaign, "desk_units", form=form, map=drawn, unit=row)


@before_day_one
def place_the_rest(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if request.method != "POST":
        return redirect("admin:desk_units", campaign.pk)
    with showing_refusals(request):
        if left := units.place_the_rest(campaign=campaign, by=gm_name(request)):
            message = ngettext(
                "%(count)s unit found no room in its faction’s lands. Place it yourself.",
                "%(count)s units found no room in their factions’ lands. Place them yourself.",
                left,
            )
            messages.warning(request, message % {"count": left})
        else:
            messages.success(request, _("Every unit is placed."))
    return redirect("admin:desk_units", campaign.pk)
