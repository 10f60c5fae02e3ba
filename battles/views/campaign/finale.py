"""The chart and the replay of a whole war, for the public screen and every phone.

They hold every secret, so they are given only once the GM has revealed all. They are the same for
everyone, and each is drawn once. The replay is sent a day at a time.
"""

from collections.abc import Callable
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from battles.drawing.map.picture import Flag
from battles.drawing.map.replay import draw_replay
from battles.drawing.map.trends import draw_trends
from battles.models import Campaign, Faction
from battles.rules.campaign.battle import Battle
from battles.services.campaign.queries import history
from battles.views.campaign.access import seated
from battles.views.lanes import slow
from battles.views.shared_replies import SharedDrawings

MOST_BADGES = 10

_drawings = SharedDrawings(seconds=30 * 60, cache="finale")


class Finale(NamedTuple):
    chart: SafeString
    replay: SafeString  # of `day`
    day: int
    first: int
    last: int


class RevealedWar:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        rows = campaign.factions.values_list("mark", "name", "colour")
        self.flags = {mark: Flag(name, colour) for mark, name, colour in rows}
        self.days = history.resolved_days(campaign) if campaign.revealed else []

    def nearest_day(self, asked: str) -> int:
        day = int(asked) if asked.isdecimal() and len(asked) < 10 else 0
        return min(self.days, key=lambda each: abs(each - day))

    def chart(self) -> SafeString:
        return self._cached("chart", self._draw_chart)

    def replay(self, day: int) -> SafeString:
        return self._cached(day, lambda: self._draw_day(day))

    def _cached(self, part: object, draw: Callable[[], SafeString]) -> SafeString:
        campaign = self.campaign
        question = campaign.key, campaign.revision, campaign.underlay_address, self.flags, part
        return _drawings.get(question, draw)

    def _draw_chart(self) -> SafeString:
        cells = {each.day: each.cells for each in history.standings(self.campaign)}
        return draw_trends(_("Cells held"), cells, self.flags, most_badges=MOST_BADGES)

    def _draw_day(self, number: int) -> SafeString:
        if not (day := history.past_day(self.campaign, number)):
            raise Http404  # reopened and rolled back this very moment
        dusk, underlay = day.dusk, self.campaign.underlay_address
        context = {
            "day": number,
            "last": self.days[-1],
            "battles": sum(isinstance(event, Battle) for event in dusk.events),
            "map": draw_replay(
                day.dawn, dusk.state, dusk.events, self.flags, underlay=underlay, whole=True
            ),
        }
        return render_to_string("campaign/finale/day.html", context)


def finale(campaign: Campaign, asked: str) -> Finale | None:
    """None until all is revealed, and for a war in which no day was resolved."""
    if not campaign.revealed or not (war := RevealedWar(campaign)).days:
        return None
    day = war.nearest_day(asked)
    return Finale(war.chart(), war.replay(day), day, war.days[0], war.days[-1])


def day_reply(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """What finale.js fetches from `war/`, beside the page's own address."""
    if not (war := RevealedWar(campaign)).days:
        raise Http404
    return HttpResponse(war.replay(war.nearest_day(request.GET.get("day", ""))))


@slow
@require_safe
@seated
def day_for_a_phone(request: HttpRequest, faction: Faction) -> HttpResponse:
    return day_reply(request, faction.campaign)
