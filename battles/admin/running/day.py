"""The one page for running a day. It shows the orders, or with `?preview=1` their outcome."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from battles.admin.access import desk_page
from battles.admin.running import orders as order_lists
from battles.admin.running.dealings import dealings
from battles.admin.running.frame import page
from battles.admin.running.maps import banners, dawn_map
from battles.admin.running.preview import preview_context
from battles.admin.running.public_screen import rumours_context
from battles.errors import Refusal
from battles.forms.desk.running.corrections import WhichCellForm
from battles.forms.desk.running.rulings import PENALTIES, DecisionForm
from battles.models import Action, Campaign, Faction, Phase, Purchase
from battles.narration.campaign.terms import MEANS, STATS
from battles.rules.campaign.orders import Improve, Means, Orders
from battles.rules.campaign.score import is_out, score_of
from battles.rules.campaign.state import State
from battles.services.campaign import days, timetable
from battles.services.campaign.deadlines import awaited
from battles.services.campaign.givers import purchase_subject
from battles.services.campaign.queries.command import Command
from battles.services.campaign.queries.history import resolved_days
from battles.services.campaign.queries.inbox import unanswered
from battles.services.campaign.queries.scoreboard import scoreboard
from battles.services.campaign.storage.orders import load_orders
from battles.services.campaign.storage.state import StoredWorld, house_rules


class DeedRequest(NamedTuple):
    faction: Faction
    order: Improve
    unit: str
    stat: str
    means: str
    asked: int  # points; the order has those that the GM gives
    form: BaseForm

    @property
    def given_by(self) -> str:
        return Command(givers=self.faction.givers).given_by(purchase_subject(self.order))


@desk_page
def today(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    return day_page(request, campaign)


@desk_page
def pulse(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """The page's live refresh. A preview is never replaced, only marked as out of date."""
    if request.GET.get("signal") == str(campaign.changes):
        return HttpResponse(status=204)
    if campaign.phase == Phase.SETUP:
        return HttpResponse(headers={"HX-Refresh": "true"})
    if "fingerprint" not in request.GET:
        return day_page(request, campaign, template="day.html#day")
    try:
        played = days.preview(campaign=campaign)
        dawn, outdated = played.dawn, played.fingerprint != request.GET["fingerprint"]
    except Refusal:
        dawn, outdated = StoredWorld(campaign).state, True
    context = {**_standing(campaign, dawn), "fingerprint": request.GET["fingerprint"]}
    return page(request, "standing.html", campaign, outdated=outdated, **context)


def back_to_day(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """To the preview, if the form was on it."""
    if "preview" in request.GET:
        return to_preview(campaign, request.POST.get("revision", campaign.revision))
    return redirect("admin:desk_day", campaign.pk)


def to_preview(campaign: Campaign, revision: object) -> HttpResponse:
    query = {"preview": 1, "revision": str(revision)[:20]}
    return redirect(reverse("admin:desk_day", args=[campaign.pk], query=query))


def day_page(request: HttpRequest, campaign: Campaign, template: str = "day.html") -> HttpResponse:
    if campaign.phase == Phase.SETUP:
        return redirect("admin:desk_setup", campaign.pk)
    world = StoredWorld(campaign)
    context = _standing(campaign, world.state)
    if campaign.phase == Phase.ENDED:
        context["scoreboard"] = scoreboard(world)
    orders = load_orders(world)
    if _wants_preview(request, campaign):
        try:
            context |= preview_context(request, world)
        except Refusal as refusal:
            context["failure"] = refusal.message
    if "fingerprint" not in context:
        context["map"] = dawn_map(world.state, orders, world.rules, world)
        context |= rumours_context(world)
        context["faction_orders"] = order_lists.by_faction(world, orders)
    else:
        dealt = dealings(world, orders)
        context["dealings"] = [(world.names[mark], line) for mark, line, _subject in dealt]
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


def _wants_preview(request: HttpRequest, campaign: Campaign) -> bool:
    """A preview's address names its revision, so Back after Resolve never previews the next day."""
    current = str(campaign.revision)
    asked = "preview" in request.GET and request.GET.get("revision", current) == current
    return asked and campaign.phase == Phase.RUNNING


def _standing(campaign: Campaign, state: State) -> dict[str, Any]:
    """For `standing.html`: the clock, and how far each faction has got."""
    playing = dict(awaited(campaign).values_list("pk", "ready"))
    factions = {faction.mark: faction for faction in campaign.factions.all()}
    return {
        # News redraws every unit, so a large campaign's desk rests, and leaves time for phones.
        "rest_seconds": campaign.units.count() // 50,
        "banners": [
            (faction, swatch, score_of(state, faction.mark), is_out(state, faction.mark))
            for faction, swatch in banners(factions)
            if faction.mark in state.factions
        ],
        "final_day": house_rules(campaign).last_day,
        "unanswered": unanswered(campaign).count(),
        "playing": playing,
        "ready": sum(playing.values()),
        **_clock(campaign),
    }


def _clock(campaign: Campaign) -> dict[str, Any]:
    """Why the clock is paused, or why the deadline is not where the GM may expect it."""
    if campaign.paused_at:
        causes = [Action.PAUSED, Action.FAILED, Action.ROLLED_BACK, Action.RESOLVED]
        cause = campaign.journal.filter(action__in=causes).last()
        return {
            "rolled_back": cause and cause.action == Action.ROLLED_BACK,
            "unattended_failure": cause if cause and cause.action == Action.FAILED else None,
        }
    if campaign.deadline and (began := timetable.day_began(campaign)):
        return {
            "day_began": began,
            "skipped_deadline": timetable.skipped_deadline(campaign, began),
            "corrected_deadline": timetable.corrected_deadline(campaign, began),
        }
    return {}


def _requests(world: StoredWorld, orders: Orders) -> Iterator[DeedRequest]:
    changed = Purchase.objects.filter(faction__campaign=world.campaign).exclude(points_asked=None)
    asks = {(row.faction_id, row.number): row.points_asked for row in changed}
    for order in orders.improvements:
        if order.means is not Means.COINS:
            faction, unit = world.factions[order.faction], world.state.units[order.unit]
            form = DecisionForm(
                initial={"revision": world.campaign.revision, "points": order.points},
                auto_id=f"request-{faction.pk}-{order.number}-%s",
            )
            words = str(STATS[order.stat]), str(MEANS[order.means])
            asked = asks.get((faction.pk, order.number)) or order.points
            yield DeedRequest(faction, order, unit.name, *words, asked, form)
