"""Editing any cell or unit of a running campaign."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from battles.admin.access import desk_page
from battles.admin.replies import gm_name, passes, posted, showing_refusals
from battles.admin.running import orders as order_lists
from battles.admin.running.frame import page
from battles.drawing.map.picture import draw_map
from battles.forms.desk.running.corrections import (
    CellForm,
    ChangeUnitForm,
    ReinforcementForm,
    RemoveUnitForm,
    WhichCellForm,
)
from battles.forms.desk.running.rulings import PenaltyForm
from battles.models import Campaign
from battles.narration.campaign.corrections import dropped_lines
from battles.rules.campaign.corrections import Correction
from battles.rules.campaign.units import Kind
from battles.services.campaign import corrections, rulings
from battles.services.campaign.storage.orders import load_orders
from battles.services.campaign.storage.state import StoredWorld, gazetteer_of


@desk_page
def cell(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    world = StoredWorld(campaign)
    if not passes(request, which := WhichCellForm(request.GET, board=world.gazetteer)):
        return redirect("admin:desk_day", campaign.pk)
    at = which.cleaned_data["cell"]
    owner = world.factions.get(world.state.owners.get(at, ""))
    now = {"terrain": world.board.terrain(at), "owner": owner and owner.pk}
    seen = {"revision": campaign.revision}
    form = CellForm(posted(request), campaign=campaign, now=now, initial=seen)
    if form.is_valid():
        with showing_refusals(request, form):
            made = corrections.change_cell(
                campaign=campaign, cell=at, by=gm_name(request), **form.cleaned_data
            )
            return _saved(request, campaign, made)
    units = [
        line for line in order_lists.unit_lines(world, load_orders(world)) if line.unit.cell == at
    ]
    drawn = draw_map(world.state, world.factions, chosen=at, underlay=campaign.underlay_address)
    name, label = world.board.name(at), world.gazetteer.label(at)
    return page(
        request,
        "cell.html",
        campaign,
        form=form,
        cell=name,
        label=label,
        at=at,
        place=world.state.places.get(at),
        units=units,
        map=drawn,
    )


@desk_page
def add_unit(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    world = StoredWorld(campaign)
    initial = {
        "revision": campaign.revision,
        "faction": request.GET.get("faction"),
        "cell": request.GET.get("cell"),
        **Kind.ARMY.newly_raised._asdict(),
    }
    form = ReinforcementForm(
        posted(request), campaign=campaign, board=world.gazetteer, initial=initial
    )
    if form.is_valid():
        with showing_refusals(request, form):
            made = corrections.add_unit(by=gm_name(request), **form.particulars)
            return _saved(request, campaign, made)
    drawn = draw_map(world.state, world.factions, underlay=campaign.underlay_address)
    return page(request, "new_unit.html", campaign, form=form, map=drawn)


@desk_page
def change_unit(request: HttpRequest, campaign: Campaign, unit: int) -> HttpResponse:
    world = StoredWorld(campaign)
    orders = load_orders(world)
    line = next((each for each in order_lists.unit_lines(world, orders) if each.pk == unit), None)
    if not line:
        messages.error(request, _("That unit is no longer on the map."))
        return redirect("admin:desk_day", campaign.pk)

    def sent(name: str) -> QueryDict | None:
        return request.POST if request.POST.get("do") == name else None

    old, seen = line.unit, {"revision": campaign.revision}
    was = {"name": old.name, "kind": old.kind, "wounded": old.wounded}
    was["cell"] = world.board.name(old.cell)
    form = ChangeUnitForm(
        sent("change"), board=world.gazetteer, now=was | old.stats._asdict(), initial=seen
    )
    removal = RemoveUnitForm(sent("remove"), initial=seen, auto_id="remove-%s")
    penalty = PenaltyForm(
        sent("penalty"), unit=old.id, given=line.penalty, initial=seen, auto_id="penalty-%s"
    )
    by = gm_name(request)
    if form.is_valid():
        with showing_refusals(request, form):
            made = corrections.change_unit(
                campaign=campaign, unit=old.id, by=by, **form.particulars
            )
            return _saved(request, campaign, made)
    elif removal.is_valid():
        with showing_refusals(request, removal):
            made = corrections.remove_unit(
                campaign=campaign, unit=old.id, by=by, **removal.cleaned_data
            )
            return _saved(request, campaign, made)
    elif penalty.is_valid():
        with showing_refusals(request, penalty):
            rulings.set_penalty(campaign=campaign, by=by, **penalty.cleaned_data)
            return _saved(request, campaign, [])
    return page(
        request,
        "unit.html",
        campaign,
        line=line,
        faction=world.factions[old.faction],
        form=form,
        removal=removal,
        penalty=penalty,
        map=draw_map(
            world.state,
            world.factions,
            moves=orders.moves,
            rules=world.rules,
            chosen=old.cell,
            underlay=campaign.underlay_address,
        ),
    )


def _saved(request: HttpRequest, campaign: Campaign, made: list[Correction]) -> HttpResponse:
    messages.success(request, _("Saved, and written in the journal."))
    board = gazetteer_of(campaign)
    if dropped := [line for correction in made for line in dropped_lines(correction, board)]:
        told = _("Each faction that lost an order has been told, and no longer counts as ready.")
        messages.warning(request, " ".join([*dropped, told]))
    return redirect("admin:desk_day", campaign.pk)
