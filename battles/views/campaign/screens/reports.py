"""The morning report: a day's headlines, its replay, its battles, and then each unit's day."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from battles.drawing.campaign.battle_card import BattleCard, cards_of
from battles.drawing.map.picture import Flag
from battles.drawing.map.replay import draw_replay
from battles.formats.numbers import read_whole_number
from battles.narration.campaign.headlines import Headline, headlines
from battles.narration.campaign.report import Chapter, report_of
from battles.rules.campaign.knowledge import told_to
from battles.services.campaign.queries.briefing import Briefing
from battles.services.campaign.queries.reports import FactionReports
from battles.views.campaign.screens.visit import Context, Visit, address


@dataclass(frozen=True)
class MorningReport:
    headlines: list[Headline]
    replay: SafeString
    cards: list[BattleCard]
    chapters: list[Chapter]


def reports(visit: Visit) -> Context:
    days = visit.reports.days
    asked = read_whole_number(visit.query.get("day", ""))
    day = asked if asked in days else max(days, default=None)
    return {
        "panel": "reports",
        "tab": "reports",
        "here": address("reports", day=day) if asked in days else address("reports"),
        "days": days,
        "day": day,
        "morning": morning_report(visit.briefing, visit.reports, day) if day else None,
        "notices": visit.briefing.notices,
    }


def morning_report(
    briefing: Briefing, told: FactionReports, day: int, *, name: str = "replay"
) -> MorningReport:
    """Two on one page need a `name` each."""
    if not (known := told.known_on(day)):
        return MorningReport([], SafeString(), [], [])
    dawn, dusk, events = known
    names, now = briefing.names, briefing.truth or briefing.view
    flags = {mark: Flag(names[mark], briefing.colours[mark]) for mark in names}
    return MorningReport(
        headlines(told_to(dawn.faction, events), dawn, dusk, names),
        draw_replay(dawn, dusk, events, flags, underlay=briefing.underlay, name=name),
        cards_of(events, dusk, flags, now=now),
        report_of(events, dawn.gazetteer, names).chapters,
    )
