"""Answering a request for a faction's page, once it is settled who may ask."""

from collections.abc import Mapping

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.cache import patch_vary_headers

from battles.errors import Refusal, Stale
from battles.forms.campaign.orders import ORDER_FORMS, OrderForm
from battles.forms.fields import add_refusal
from battles.models import Campaign, Faction, Phase
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Board, Terrain
from battles.services.campaign.faction_rows import afresh
from battles.services.campaign.orders import Seat
from battles.services.campaign.queries.briefing import brief
from battles.services.campaign.queries.reports import FactionReports
from battles.services.campaign.recall import recall
from battles.views.campaign.screens.page import page_context
from battles.views.campaign.screens.visit import Visit, address

CONFLICT, UNPROCESSABLE = 409, 422


def faction_page(
    request: HttpRequest,
    faction: Faction,
    *,
    read_only: bool = False,
    gm: str = "",
    template: str = "campaign/faction/page.html",
    extra: Mapping[str, object] | None = None,
) -> HttpResponse:
    """Show the page on GET and take an order on POST. The address must end with a slash.

    `gm` names a GM who gives the faction's orders. `template` may extend the usual one. `extra`
    adds to its context: a `poll_address` makes the page live, a `csv_address` offers the reports.
    """
    query, refused, status = {name: request.GET.get(name, "") for name in request.GET}, None, 200
    if request.method == "POST":
        form = _order_form(request, faction, read_only)
        status = _give(form, faction, gm)
        if status != 200:
            refused = form
        elif _is_partial(request):
            query = _next_screen(form)
        else:
            return HttpResponseRedirect(address(**_next_screen(form)))
        faction = afresh(faction)

    briefing = recall(faction) if _is_partial(request) else brief(faction)
    closed = read_only or briefing.phase == Phase.ENDED or (briefing.locked and not gm)
    visit = Visit(briefing, FactionReports(faction), query, not closed, refused)
    context = {**page_context(visit), "partial": _is_partial(request), **(extra or {})}
    template = "campaign/faction/screen.html" if context["partial"] else template
    response = render(request, template, context, status=status)
    if context["partial"] and request.method == "POST":
        response.headers["HX-Replace-Url"] = context["here"]
    patch_vary_headers(response, ["HX-Request"])
    return response


def _is_partial(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def _order_form(request: HttpRequest, faction: Faction, read_only: bool) -> OrderForm:
    kind = ORDER_FORMS.get(request.POST.get("order", ""))
    if read_only or not kind:
        raise BadRequest("no such order")
    return kind(_blank_board(faction.campaign), request.POST)


def _blank_board(campaign: Campaign) -> Board:
    """Cells' names depend on no terrain, so a form can read them without the map being loaded."""
    return Board(((Terrain.LAND,) * campaign.width,) * campaign.height, Alphabet(campaign.alphabet))


def _give(form: OrderForm, faction: Faction, gm: str) -> int:
    """The status of the reply. A refusal is left in the form."""
    if not form.is_valid():
        return UNPROCESSABLE
    try:
        form.give(Seat(faction, form.cleaned_data["revision"], gm))
    except Refusal as refusal:
        add_refusal(form, refusal)
        return CONFLICT if isinstance(refusal, Stale) else UNPROCESSABLE
    return 200


def _next_screen(form: OrderForm) -> dict[str, str]:
    data = form.cleaned_data
    query = {"show": form.then, "saved": form.order, "at": str(data["revision"])}
    if "unit" in data:
        query["unit"] = data["unit"]
    if "cell" in data:
        query["cell"] = form.board.name(data["cell"])
    return query
