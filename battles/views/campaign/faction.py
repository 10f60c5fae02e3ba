"""A faction's page: showing it, taking its orders, and telling it of news."""

from collections.abc import Callable, Mapping
from functools import partial

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import replace_url

from battles.errors import Refusal, Stale
from battles.formats.sheets.reports import report_rows
from battles.formats.spreadsheet_out import spreadsheet
from battles.forms.campaign.cells import CellField
from battles.forms.campaign.orders import ORDER_FORMS, ImproveForm, OrderForm, RaiseForm
from battles.forms.fields import add_refusal
from battles.models import Faction, General, Phase
from battles.narration.campaign.report import report_of
from battles.services.campaign import gifts, messages, orders, treaties
from battles.services.campaign.links import Holder
from battles.services.campaign.queries.briefing import Briefing, brief
from battles.services.campaign.queries.reports import FactionReports
from battles.services.campaign.rights import Rights
from battles.services.campaign.seats import Seat, check_rights
from battles.services.campaign.storage.state import gazetteer_of
from battles.views import live
from battles.views.campaign.access import by_any_link, seated
from battles.views.campaign.feeds import FactionFeed, GeneralFeed
from battles.views.campaign.notices import dismissed, remember_dismissed
from battles.views.campaign.screens.page import page_context
from battles.views.campaign.screens.visit import Context, Visit, address
from battles.views.campaign.shared_map import confirmed_march, shared_screen
from battles.views.http import attachment, is_htmx
from battles.views.lanes import slow
from battles.views.receipts import once

OK, CONFLICT, UNPROCESSABLE = 200, 409, 422

SERVICES: dict[str, Callable[..., object]] = {
    "place": orders.place,
    "move": orders.move,
    "hold": orders.hold,
    "scout": orders.scout,
    "improve": orders.improve,
    "raise": orders.raise_unit,
    "cancel": orders.cancel_purchase,
    "withhold": orders.withhold_upkeep,
    "ready": orders.set_ready,
    "disband": orders.disband,
    "stance": treaties.set_stance,
    "give": gifts.give,
    "write": messages.write,
}


@require_http_methods(["GET", "HEAD", "POST"])
@by_any_link
def play(request: HttpRequest, holder: Holder) -> HttpResponse:
    faction, general = holder
    return faction_page(request, faction, general=general, extra={"offers_downloads": True})


@require_safe
@by_any_link
def events(request: HttpRequest, holder: Holder) -> HttpResponse:
    faction, general = holder
    if general:
        return live.stream(request, GeneralFeed(faction.campaign_id, general.secret))
    return live.stream(request, FactionFeed(faction.campaign_id, faction.secret))


@require_safe
@seated
def poll(request: HttpRequest, faction: Faction) -> HttpResponse:
    return news_for(request, faction)


@slow
@require_safe
@seated
def reports_sheet(request: HttpRequest, faction: Faction) -> HttpResponse:
    """As CSV or xlsx, by how its address ends."""
    briefing, told = brief(faction), FactionReports(faction)
    board, names = briefing.view.gazetteer.for_files, briefing.names
    reports = ((day, report_of(events, board, names)) for day, events in told.by_day())
    suffix = request.path.rpartition(".")[2]
    return attachment(*spreadsheet("reports", suffix, report_rows(reports)))


def news_for(request: HttpRequest, faction: Faction) -> HttpResponse:
    """The answer to a poll: nothing, or that the page should fetch itself again."""
    if request.GET.get("seen") == str(faction.revision):
        return live.no_news()
    return HttpResponse(content_type="text/plain", headers={"HX-Trigger": "news"})


def faction_page(
    request: HttpRequest,
    faction: Faction,
    *,
    gm: str = "",
    general: General | None = None,
    template: str = "campaign/faction/page.html",
    extra: Mapping[str, object] | None = None,
) -> HttpResponse:
    """Show the page on GET, and take an order on POST. Its address has `events/` and `poll/`.

    `gm` names a GM who gives the faction's orders, and `general` is whose link opened the page.
    `template` may extend the usual one, and `extra` adds to its context.
    """

    def context_of(query: Mapping[str, str], refused: OrderForm | None = None) -> Context:
        briefing = _catch_up(faction)
        closed = briefing.phase == Phase.ENDED or (briefing.locked and not gm)
        reports, rights = FactionReports(faction), Rights.of(general)
        visit = Visit(briefing, reports, query, not closed, refused, dismissed(request), rights)
        return {**page_context(visit), "partial": is_htmx(request), **(extra or {})}

    query, refused, status = {name: request.GET.get(name, "") for name in request.GET}, None, OK
    is_shared, dismissing = is_htmx(request) and not gm, "dismiss" in request.POST
    if request.method != "POST" and is_shared:
        return shared_screen(request, faction.revision, partial(context_of, query))

    if request.method == "POST" and not dismissing:
        form = _order_form(request, faction)
        onward, status = _take_order(request, form, faction, gm, general)
        if not onward:
            refused = form
        elif not is_htmx(request):
            return HttpResponseRedirect(address(**onward))
        elif is_shared and (reply := confirmed_march(request, faction, onward, context_of)):
            return replace_url(reply, address("map"))
        query = onward or query

    context = context_of(query, refused)
    template = "campaign/faction/screen.html" if is_htmx(request) else template
    response = render(request, template, context, status=status)
    if is_htmx(request) and request.method == "POST":
        replace_url(response, str(context["here"]))
    elif dismissing:
        response = HttpResponseRedirect(str(context["here"]))
    if dismissing:
        remember_dismissed(request, response, context["briefing"])
    return response


def _catch_up(faction: Faction) -> Briefing:
    """The order that was just taken may have ended the day, and `faction` was read before it."""
    briefing = brief(faction)
    if briefing.revision != faction.campaign.revision:
        faction.refresh_from_db()
    return briefing


def _take_order(
    request: HttpRequest, form: OrderForm, faction: Faction, gm: str, general: General | None
) -> tuple[dict[str, str] | None, int]:
    """The query of the screen that follows, and the status. A refusal goes on the form."""
    give, sender = partial(_give, form, faction, gm, general), f"{(general or faction).key} {gm}"
    try:
        onward = once(request, sender, give, default_id=_script_id(form))
    except Refusal as refusal:
        add_refusal(form, refusal)
        return None, CONFLICT if isinstance(refusal, Stale) else UNPROCESSABLE
    return onward, OK if onward else UNPROCESSABLE


def _order_form(request: HttpRequest, faction: Faction) -> OrderForm:
    if not (kind := ORDER_FORMS.get(request.POST.get("order", ""))):
        raise BadRequest("no such order")
    return kind(gazetteer_of(faction.campaign), request.POST)


def _script_id(form: OrderForm) -> str:
    """A script's purchase has no receipt, so its resend is known by the `serial` that it names."""
    is_numbered = isinstance(form, ImproveForm | RaiseForm) and form.data.get("serial")
    return f"{form.data.get('revision')} {form.data['serial']}" if is_numbered else ""


def _give(
    form: OrderForm, faction: Faction, gm: str, general: General | None
) -> dict[str, str] | None:
    """Returns the query of the screen that follows, or None if the form has mistakes."""
    check_rights(Rights.of(general), for_generals=form.for_generals)
    if not form.is_valid():
        return None
    data = form.cleaned_data
    SERVICES[form.order](seat=Seat(faction, data["revision"], gm, general), **form.arguments)
    query = {"show": form.then, "saved": form.order, "at": str(data["revision"])}
    query |= {name: data[name] for name in ("unit", "to") if data.get(name)}
    if isinstance(field := form.fields.get("cell"), CellField):
        query["cell"] = field.write(data["cell"])
    return query
