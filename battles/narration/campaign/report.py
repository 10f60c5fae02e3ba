"""A day's events sorted for reading: the battles, then each faction's units and affairs."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from battles.narration.campaign.battle import BattleAccount, account_of_battle
from battles.narration.campaign.events import sentence
from battles.narration.campaign.terms import KINDS
from battles.rules.campaign.battle import Battle
from battles.rules.campaign.board import Board
from battles.rules.campaign.events import Event, Starved, UnitEvent
from battles.rules.campaign.units import Badge


@dataclass
class Story:
    """One unit's day."""

    name: str
    kind: str
    lines: list[str] = field(default_factory=list)
    destroyed: bool = False


@dataclass
class Chapter:
    """One faction's day."""

    name: str
    stories: dict[str, Story] = field(default_factory=dict)
    affairs: list[str] = field(default_factory=list)

    def note(self, unit: Badge, line: str, destroyed: bool) -> None:
        story = self.stories.setdefault(unit.id, Story(unit.name, str(KINDS[unit.kind])))
        story.lines.append(line)
        story.destroyed |= destroyed


@dataclass
class Report:
    battles: list[BattleAccount]
    chapters: list[Chapter]


def report_of(events: Iterable[Event], board: Board, factions: Mapping[str, str]) -> Report:
    """It hides nothing. For a faction, filter the events through `knowledge.told_to` first."""
    battles, chapters = [], {key: Chapter(name) for key, name in factions.items()}
    for event in events:
        if isinstance(event, Battle):
            battles.append(account_of_battle(event, board, factions))
            for unit, line, destroyed in parts_in(event, board):
                chapters[unit.faction].note(unit, line, destroyed)
        elif isinstance(event, UnitEvent):
            destroyed = isinstance(event, Starved) and event.after is None
            chapters[event.faction].note(event.unit, sentence(event, board, factions), destroyed)
        else:
            chapters[event.faction].affairs.append(sentence(event, board, factions))
    return Report(battles, [each for each in chapters.values() if each.stories or each.affairs])


def parts_in(battle: Battle, board: Board) -> Iterator[tuple[Badge, str, bool]]:
    """What the battle meant for each unit that the reader knows by name."""
    for side in battle.sides:
        for fighter in side.fighters:
            if not fighter.unit.id:
                continue
            if not fighter.alive:
                text = _("Destroyed in the battle at %(cell)s.")
            elif fighter.casualties:
                text = _("Fights in the battle at %(cell)s: defence %(before)s → %(after)s.")
            else:
                text = _("Fights in the battle at %(cell)s, and loses no defence.")
            line = text % {
                "cell": board.label(battle.defence.cell),
                "before": fighter.start.stored.defence,
                "after": fighter.stored.defence,
            }
            yield fighter.unit, line, not fighter.alive
