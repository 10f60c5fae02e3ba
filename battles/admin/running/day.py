"""The one page for running a day. It shows the orders, or with `?preview=1` their outcome."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from battles.admin.access import desk_page
from battles.admin.running import orders as order_lists
from battles.admin.running.frame import page
from battles.admin.running.maps import banners, dawn_map
from battles.admin.running.preview import preview_context
from battles.errors import Refusal
from battles.forms.desk.running.corrections import WhichCellForm
from battles.forms.desk.running.rulings import PENALTIES, DecisionForm
from battles.models import Action, Campaign, Faction, Phase
from battles.narration.campaign.terms import MEANS, STATS
from battles.rules.campaign.orders import Improve, Means, Orders
from battles.services.campaign import days
from battles.services.campaign.queries.history import resolved_days
from battles.services.campaign.storage.orders import load_orders
from battles.services.campaign.storage.state import StoredWorld


class DeedRequest(NamedTuple):
    faction: Faction
    order: Improve
    unit: str
    stat: str
    means: str
    form: BaseForm


@desk_page
def today(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    return day_page(request, campaign)


@desk_page
def pulse(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """A preview is never replaced under the GM's thumb: it is only marked as out of date."""
    if request.GET.get("signal") == str(campaign.changes):
        return HttpResponse(status=204)
    if campaign.phase == Phase.SETUP:
        return HttpResponse(headers={"HX-Refresh": "true"})
    if "fingerprint" not in request.GET:
        return day_page(request, campaign, template="day.html#day")
    context = {**_standing(campaign), "fingerprint": request.GET["fingerprint"]}
    try:
        outdated = days.preview(campaign=campaign).fingerprint != context["fingerprint"]
    except Refusal:
        outdated = True
    return page(request, "standing.html", campaign, outdated=outdated, **context)


def back_to_day(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    address = reverse("admin:desk_day", args=[campaign.pk])
    return redirect(f"{address}?preview=1" if "preview" in request.GET else address)


def day_page(request: HttpRequest, campaign: Campaign, template: str = "day.html") -> HttpResponse:
    if campaign.phase == Phase.SETUP:
        return redirect("admin:desk_setup", campaign.pk)
    context = _standing(campaign)
    world = StoredWorld(campaign)
    orders = load_orders(world)
    if "preview" in request.GET and campaign.phase == Phase.RUNNING:
        try:
            context |= preview_context(request, world)
        except Refusal as refusal:
            context["failure"] = refusal.message
    if "fingerprint" not in context:
        context["map"] = dawn_map(world.state, orders, world.rules, world.factions)
        context["faction_orders"] = order_lists.by_faction(world, orders)
    return page(
        request,
        template,
        campaign,
        **context,
        requests=list(_requests(world, orders)),
        undecided=sum(order.undecided for order in orders.improvements),
        weathers=[points for points, _ in PENALTIES],
        last_day=max(resolved_days(campaign), default=None),
        which_cell=WhichCellForm(board=world.board),
    )


def _standing(campaign: Campaign) -> dict[str, Any]:
    factions = {faction.mark: faction for faction in campaign.factions.all()}
    turns = [Action.FAILED, Action.RESOLVED, Action.ROLLED_BACK, Action.RESUMED]
    last_turn = campaign.journal.filter(action__in=turns).last()
    return {
        # News redraws every unit, so a large campaign's desk rests, and leaves time for phones.
        "rest_seconds": campaign.units.count() // 50,
        "banners": banners(factions),
        "ready": sum(faction.ready for faction in factions.values()),
        "unattended_failure": last_turn
        if last_turn and last_turn.action == Action.FAILED
        else None,
    }


def _requests(world: StoredWorld, orders: Orders) -> Iterator[DeedRequest]:
    for order in orders.improvements:
        if order.means is not Means.COINS:
            faction, unit = world.factions[order.faction], world.state.units[order.unit]
            form = DecisionForm(
                initial={"revision": world.campaign.revision, "points": order.points},
                auto_id=f"request-{faction.pk}-{order.number}-%s",
            )
            words = str(STATS[order.stat]), str(MEANS[order.means])
            yield DeedRequest(faction, order, unit.name, *words, form)
