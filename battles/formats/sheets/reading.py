"""What a reader took from a sheet, what it has to ask, and what the GM has told it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from battles.errors import Unreadable
from battles.formats.sheets.grid import Place, Tab
from battles.formats.sheets.ranges import CellRange

MAX_QUESTIONS = 40
MAX_LISTED = 30  # lines
MAX_NAMED = 6  # cells or names within a line


class Corrections(NamedTuple):
    """The GM's word on how to read a sheet. Where they have said nothing, the reader decides."""

    tabs: Sequence[str] = ()
    cells: CellRange | None = None
    answers: Mapping[str, str] = {}  # by `Question.key`
    factions: Mapping[str, str] = {}  # by a new faction's name: another's name, or NOBODY


class SheetMistakes(Unreadable):
    """Several causes at once. A page lists `causes`; `message` has them all on one line."""

    def __init__(self, causes: Sequence[str]) -> None:
        super().__init__(" ".join(shortened(causes)))
        self.causes = causes


@dataclass
class Question:
    """What does this word, number or colour mean? It is asked once, however many cells have it."""

    key: str
    label: str
    options: Mapping[str, str]  # each possible answer, and its wording
    refusal: str  # what is wrong with its first cell, while it has no answer
    advice: str  # what to write in the sheet instead
    colour: str = ""
    places: list[Place] = field(default_factory=list)
    answer: str = ""

    @property
    def where(self) -> str:
        return listed(place.name for place in self.places)

    @property
    def complaint(self) -> str:
        if others := listed(place.name for place in self.places if place != self.places[0]):
            more = _("The same goes for %(cells)s.") % {"cells": others}
            return f"{self.refusal} {more}"
        return self.refusal


@dataclass
class Reading:
    """A reader fills this in as it goes, and carries on past a mistake to find the rest."""

    corrections: Corrections
    tabs: list[str] = field(default_factory=list)  # those that could be read
    taken: list[str] = field(default_factory=list)  # those that were
    cells: CellRange | None = None
    left_out: list[str] = field(default_factory=list)
    new_factions: list[str] = field(default_factory=list)
    questions: dict[str, Question] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # guesses that a person must see and accept
    mistakes: list[str] = field(default_factory=list)

    def chosen_among(self, tabs: Sequence[Tab]) -> list[Tab]:
        """The tabs that the GM chose, if any."""
        self.tabs = [tab.name for tab in tabs]
        for name in self.corrections.tabs:
            if name not in self.tabs:
                raise Unreadable(_("There is no tab “%(name)s” to read.") % {"name": name[:40]})
        return [tab for tab in tabs if tab.name in self.corrections.tabs]

    def ask(self, question: Question, place: Place) -> str:
        """The GM's answer, or "" if there is none yet."""
        if question.key not in self.questions and len(self.questions) == MAX_QUESTIONS:
            raise Unreadable(question.refusal)
        question = self.questions.setdefault(question.key, question)
        question.places.append(place)
        if (answer := self.corrections.answers.get(question.key, "")) in question.options:
            question.answer = answer
        return question.answer

    @contextmanager
    def noting_mistakes(self) -> Iterator[None]:
        """A refusal ends the block, and is added to `mistakes`."""
        try:
            yield
        except Unreadable as refusal:
            self.mistakes += (
                refusal.causes if isinstance(refusal, SheetMistakes) else [refusal.message]
            )

    @property
    def problems(self) -> list[str]:
        """All that keeps the sheet from being saved."""
        waiting = [question for question in self.questions.values() if not question.answer]
        advice = dict.fromkeys(question.advice for question in waiting)
        return [*self.mistakes, *(question.complaint for question in waiting), *advice]

    def insist(self) -> None:
        """Where there is nobody to ask: raise `SheetMistakes` for every problem and doubt."""
        if causes := self.problems + self.doubts:
            raise SheetMistakes(causes)


def listed(names: Iterable[str]) -> str:
    """The first few, with commas."""
    unique = list(dict.fromkeys(names))
    shown = ", ".join(unique[:MAX_NAMED])
    more = {"names": shown, "count": len(unique) - MAX_NAMED}
    return _("%(names)s and %(count)s more") % more if len(unique) > MAX_NAMED else shown


def shortened(lines: Sequence[str]) -> list[str]:
    """Without repeats, and cut short if there are very many."""
    lines = list(dict.fromkeys(lines))
    if len(lines) <= MAX_LISTED:
        return lines
    count = len(lines) - MAX_LISTED
    more = ngettext("And %(count)s more.", "And %(count)s more.", count) % {"count": count}
    return [*lines[:MAX_LISTED], more]
