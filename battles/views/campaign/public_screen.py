"""The public screen, for a projector. Whoever has its link may look, and can do nothing else."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from battles.drawing.map.looks import monograms
from battles.drawing.map.picture import swatch
from battles.drawing.map.still import draw_still
from battles.models import Campaign
from battles.services.campaign.deadlines import keep_time
from battles.services.campaign.queries.public_screen import revision_of, showing
from battles.views import live, throttle
from battles.views.campaign import finale
from battles.views.http import is_htmx
from battles.views.lanes import slow
from battles.views.shared_replies import shared_reply


class ScreenFeed(NamedTuple):
    game: int
    secret: str

    @staticmethod
    def revisions(feeds: Sequence["ScreenFeed"]) -> list[int | None]:
        return [feed.revision() for feed in feeds]

    def revision(self) -> int | None:
        campaign = _campaign_at(self.secret)
        return revision_of(campaign) if campaign else None


def by_link(view: Callable[[HttpRequest, Campaign], HttpResponse]) -> Callable[..., HttpResponse]:
    @require_safe
    @wraps(view)
    def check(request: HttpRequest, secret: str) -> HttpResponse:
        campaign = _campaign_at(secret)
        if campaign and keep_time(campaign=campaign):
            campaign = _campaign_at(secret)
        if campaign:
            return view(request, campaign)
        if not is_htmx(request):
            raise Http404
        throttle.WRONG_LINKS.spend(request)
        return HttpResponse(status=404, headers={"HX-Refresh": "true"})

    return check


@by_link
def page(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    context = _context(campaign, request.GET.get("war", ""))
    return render(request, "campaign/public_screen/page.html", context)


@by_link
def events(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    return live.stream(request, ScreenFeed(campaign.pk, campaign.public_screen.secret))


@by_link
def poll(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    revision = revision_of(campaign)
    if request.GET.get("seen") == str(revision):
        return live.no_news()
    return shared_reply(
        request,
        ("public screen", campaign.key, campaign.revision, revision),
        lambda: render_to_string("campaign/public_screen/wall.html", _context(campaign)),
    )


@slow
@by_link
def day_of_the_war(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    return finale.day_reply(request, campaign)


def _campaign_at(secret: str) -> Campaign | None:
    return Campaign.objects.filter(public_screen__secret=secret).first()


def _context(campaign: Campaign, day: str = "") -> dict[str, Any]:
    shown = showing(campaign)
    war = finale.finale(campaign, day) if shown.scoreboard else None
    letters = monograms({mark: each.name for mark, each in shown.factions.items()})
    owners = {mark for _cell, mark in shown.owners}
    landed = {mark: each for mark, each in shown.factions.items() if mark in owners}
    return {
        "shown": shown,
        "finale": war,
        "map": "" if war else draw_still(shown.world, shown.factions, underlay=shown.underlay),
        "key": [(swatch(f.colour, letters[mark]), f.name) for mark, f in landed.items()],
    }
