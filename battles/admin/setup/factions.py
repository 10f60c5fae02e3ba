"""The factions: names, looks, starting coins and secret links."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from battles.admin.access import desk_page
from battles.admin.replies import gm_name, showing_refusals
from battles.admin.setup.guide import page
from battles.drawing.qr import qr_code
from battles.forms.desk.setup.factions import FactionForm, NewFactionForm, RoleForm
from battles.models import Campaign, Faction, Phase
from battles.rules.campaign.limits import MAX_FACTIONS
from battles.services.campaign.links import link, replace_link
from battles.services.campaign.setup import factions, roles
from battles.services.campaign.setup.readiness import standings
from battles.services.campaign.storage.state import StoredWorld
from battles.views.address import site_for_phones


@desk_page
def overview(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    world, action = StoredWorld(campaign), request.POST.get("action")
    everyone = list(world.factions.values())
    chosen = next((each for each in everyone if each.key == request.POST.get("faction")), None)
    free = factions.free_colours(everyone)
    forms = {
        each: FactionForm(
            request.POST if (each, action) == (chosen, "save") else None,
            faction=each,
            offered=sorted([each.colour, *free]),
        )
        for each in everyone
    }
    role_forms = {
        each: RoleForm(request.POST if (each, action) == (chosen, "role") else None, faction=each)
        for each in everyone
    }
    coins = factions.usual_coins(campaign)
    new = NewFactionForm(request.POST if action == "add" else None, initial={"coins": coins})
    if new.is_valid():
        with showing_refusals(request, new):
            added = factions.add_faction(campaign=campaign, by=gm_name(request), **new.cleaned_data)
            if campaign.phase == Phase.RUNNING:  # it needs a unit next
                return redirect("admin:desk_affairs", campaign.pk, added.pk)
            return redirect(f"{request.path}#add")
    elif chosen and role_forms[chosen].is_valid():
        with showing_refusals(request, role_forms[chosen]):
            _set_role(request, chosen, role_forms[chosen])
            return redirect(f"{request.path}#faction-{chosen.key}")
    elif chosen and forms[chosen].is_valid():
        with showing_refusals(request, forms[chosen]):
            factions.change_faction(
                faction=chosen, by=gm_name(request), **forms[chosen].cleaned_data
            )
            return redirect(f"{request.path}#faction-{chosen.key}")
    elif chosen and action in ("remove", "relink"):
        with showing_refusals(request):
            (_remove if action == "remove" else _relink)(request, chosen)
        return redirect("admin:desk_factions", campaign.pk)
    elif action and action != "add" and not chosen:
        messages.warning(request, _("That faction has been removed."))
        return redirect("admin:desk_factions", campaign.pk)

    site = site_for_phones(request)
    rows = [
        (
            each,
            forms[each.faction],
            role_forms[each.faction],
            address,
            qr_code(address, title=each.faction.name),
        )
        for each in standings(world)
        for address in [site.root + link(each.faction)]
    ]
    context = {"rows": rows, "form": new, "site": site, "room": len(everyone) < MAX_FACTIONS}
    return page(request, "factions.html", campaign, "desk_factions", **context)


def _set_role(request: HttpRequest, faction: Faction, form: RoleForm) -> None:
    role = {"hidden": faction.hidden, **form.cleaned_data}
    if roles.set_role(faction=faction, by=gm_name(request), **role):
        message = _("All were ready, so day %(day)s is resolved.")
        messages.success(request, message % {"day": faction.campaign.day})


def _remove(request: HttpRequest, faction: Faction) -> None:
    factions.remove_faction(faction=faction, by=gm_name(request))
    messages.success(request, _("%(name)s has been removed.") % {"name": faction.name})


def _relink(request: HttpRequest, faction: Faction) -> None:
    replace_link(faction=faction, by=gm_name(request))
    message = _("%(name)s has a new link, and the old one no longer works.")
    messages.success(request, message % {"name": faction.name})
