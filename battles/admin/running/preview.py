"""A day's outcome before it is resolved, with each unit's penalty beside its battle.

A large day is shown as a summary. Its query opens one `battle`, one `faction`'s day, another
`page` of battles, or the `map`.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.forms import BaseForm
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from battles.admin.running.maps import battles_of, dusk_map
from battles.drawing.campaign.battle_card import BattleCard, cards_of
from battles.forms.desk.running.rulings import PenaltyForm
from battles.models import Faction
from battles.narration.campaign.report import Report, report_of
from battles.rules.campaign.battle import Battle
from battles.rules.campaign.knowledge import told_to
from battles.rules.campaign.units import Badge
from battles.services.campaign import days
from battles.services.campaign.storage.state import StoredWorld

# Past either of these, a day is large.
MOST_BATTLES, MOST_EVENTS = 15, 400
BATTLES_A_PAGE = 50
LARGEST_MAP = 120_000  # characters of SVG


class Handicap(NamedTuple):
    unit: Badge
    side: str
    points: int
    form: BaseForm


class PreviewedBattle(NamedTuple):
    number: int
    card: BattleCard
    sides: str
    folded: bool
    handicaps: list[Handicap] | None  # None while it is only listed


class FactionSummary(NamedTuple):
    faction: Faction
    battles: int
    units_lost: int
    cells_before: int
    cells_after: int


def preview_context(request: HttpRequest, world: StoredWorld) -> dict[str, Any]:
    outcome = days.preview(campaign=world.campaign)
    battles = dict(enumerate(battles_of(outcome), start=1))
    is_large = len(battles) > MOST_BATTLES or len(outcome.dusk.events) > MOST_EVENTS
    chosen = {str(f.pk): f for f in world.factions.values()}.get(request.GET.get("faction", ""))
    numbers = [n for n in battles if not chosen or chosen.mark in _factions_in(battles[n])]
    wanted = _wanted(request, outcome, battles)[:MOST_BATTLES]
    if is_large:
        numbers.sort(key=lambda number: number not in wanted)
    pages = Paginator(numbers, BATTLES_A_PAGE).get_page(request.GET.get("page"))

    def previewed(number: int) -> PreviewedBattle:
        battle, is_whole = battles[number], number in wanted or not is_large
        return PreviewedBattle(
            number,
            cards_of([battle], outcome.dusk.state, world.factions)[0],
            " – ".join(world.names[mark] for mark in _factions_in(battle)),
            folded=number not in wanted,
            handicaps=list(_handicaps(request, world.campaign.revision, outcome, battle, number))
            if is_whole
            else None,
        )

    return {
        "fingerprint": outcome.fingerprint,
        "here": _address(world),
        "map": _map(request, world, outcome),
        "battles": battles,
        "listed": [previewed(number) for number in pages],
        "pages": pages,
        "summary": _summary(world, outcome) if is_large else None,
        "chosen": chosen,
        "report": _report(world, outcome, chosen) if chosen or not is_large else None,
    }


def _wanted(request: HttpRequest, outcome: days.PlayedDay, battles: dict[int, Battle]) -> list[int]:
    """The battles to unfold: the one asked for, then those in which a unit has a penalty."""
    asked, ruled_on = [], []
    for number, battle in battles.items():
        units = {fighter.unit.id for side in battle.sides for fighter in side.fighters}
        if str(number) == request.GET.get("battle") or request.POST.get("unit") in units:
            asked.append(number)
        elif not units.isdisjoint(outcome.orders.penalties):
            ruled_on.append(number)
    return asked + ruled_on


def _factions_in(battle: Battle) -> list[str]:
    return [side.faction for side in battle.sides]


def _summary(world: StoredWorld, outcome: days.PlayedDay) -> list[FactionSummary]:
    dawn, dusk = outcome.dawn, outcome.dusk.state
    fought = Counter(mark for battle in battles_of(outcome) for mark in _factions_in(battle))
    lost = Counter(unit.faction for unit in dawn.units.values() if unit.id not in dusk.units)
    before, after = Counter(dawn.owners.values()), Counter(dusk.owners.values())
    return [
        FactionSummary(faction, fought[mark], lost[mark], before[mark], after[mark])
        for mark, faction in world.factions.items()
    ]


def _report(world: StoredWorld, outcome: days.PlayedDay, only: Faction | None) -> Report:
    events = told_to(only.mark, outcome.dusk.events) if only else outcome.dusk.events
    return Report([], report_of(events, world.gazetteer, world.names).chapters)


def _map(request: HttpRequest, world: StoredWorld, outcome: days.PlayedDay) -> SafeString:
    """A crowded map is too heavy to send each time, so a link stands in for it."""
    drawing = dusk_map(outcome, world)
    if len(drawing) <= LARGEST_MAP or "map" in request.GET:
        return drawing
    link = '<p><a class="button" href="{}">{}</a></p>'
    return format_html(link, _address(world, map=1), _("Show the map"))


def _address(world: StoredWorld, **more: int) -> str:
    """It names the revision, so that going Back to it never previews a later day."""
    query = {"preview": 1, "revision": world.campaign.revision, **more}
    return reverse("admin:desk_day", args=[world.campaign.pk], query=query)


def _handicaps(
    request: HttpRequest, revision: int, outcome: days.PlayedDay, battle: Battle, number: int
) -> Iterator[Handicap]:
    """Forts take no penalty. A refused form comes back as it was typed."""
    for name, side in zip(["attack", "defence"], battle.sides, strict=True):
        for unit in (fighter.unit for fighter in side.fighters if fighter.unit.kind.mobile):
            given = outcome.orders.penalties.get(unit.id)
            form = PenaltyForm(
                request.POST if request.POST.get("unit") == unit.id else None,
                unit=unit.id,
                given=given,
                initial={"revision": revision},
                auto_id=f"battle-{number}-{name}-%s",
            )
            yield Handicap(unit, name, given.points if given else outcome.orders.weather, form)
