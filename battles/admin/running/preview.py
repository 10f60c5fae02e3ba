"""A day's outcome before it is resolved, with each unit's penalty beside its battle."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.forms import BaseForm
from django.http import HttpRequest

from battles.admin.running.maps import battles_of, dusk_map
from battles.forms.desk.running.rulings import PenaltyForm
from battles.narration.campaign.battle import BattleAccount
from battles.narration.campaign.report import Report, report_of
from battles.narration.campaign.terms import STATS
from battles.rules.campaign.battle import Battle
from battles.rules.campaign.units import Badge
from battles.services.campaign import days
from battles.services.campaign.storage.state import StoredWorld
from battles.templatetags.reports import MOST_UNFOLDED


class Handicap(NamedTuple):
    unit: Badge
    side: str
    points: int
    form: BaseForm


class PreviewedBattle(NamedTuple):
    account: BattleAccount
    folded: bool
    handicaps: list[Handicap]


def preview_context(request: HttpRequest, world: StoredWorld) -> dict[str, Any]:
    outcome = days.preview(campaign=world.campaign)
    report = report_of(outcome.dusk.events, world.board, world.names)
    battles, fights = battles_of(outcome), []
    for number, (battle, account) in enumerate(zip(battles, report.battles, strict=True), start=1):
        handicaps = list(_handicaps(request, world.campaign.revision, outcome, battle, number))
        ruled_on = any(each.unit.id in outcome.orders.penalties for each in handicaps)
        fights.append(
            PreviewedBattle(account, len(battles) > MOST_UNFOLDED and not ruled_on, handicaps)
        )
    return {
        "fingerprint": outcome.fingerprint,
        "map": dusk_map(outcome, world.factions),
        "battles": fights,
        "stats": STATS.values(),
        "report": Report([], report.chapters),
    }


def _handicaps(
    request: HttpRequest, revision: int, outcome: days.PlayedDay, battle: Battle, number: int
) -> Iterator[Handicap]:
    """Forts take no penalty (§2). A refused form comes back as it was typed."""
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
