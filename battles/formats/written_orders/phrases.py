"""Every way to group a line's words into names, verbs and cells."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.written_orders.words import FILLERS, VERBS, Verb, Word, spellings_of, words_of
from battles.narration.campaign.problems import explain
from battles.rules.campaign.board import CELL_NAME, QUOTED, Cell
from battles.rules.campaign.errors import RuleError
from battles.rules.campaign.state import World
from battles.rules.campaign.units import Unit

MOST_WAYS = 64
NUMBERED = re.compile(r"\s*\d{1,3}[.)]\s")


class Named(NamedTuple):
    """All the units that have one name."""

    units: tuple[Unit, ...]


class Side(NamedTuple):
    faction: str


class Bracketed(NamedTuple):
    """A cell in brackets. After a unit's name, it says which of several is meant."""

    cell: Cell


Phrase = Named | Side | Verb | Cell | Bracketed
Way = tuple[Phrase, ...]


class Phrasebook:
    """What each run of words can mean in one campaign. `names` are its factions', by mark."""

    def __init__(self, world: World, names: Mapping[str, str]) -> None:
        self.board = world.board
        self.meanings: defaultdict[str, list[Phrase]] = defaultdict(list)
        self.names: dict[str, str] = {}  # as they are shown, by spelling
        namesakes = defaultdict(list)
        for unit in world.units.values():
            for each in spellings_of(unit.name):
                namesakes[each].append(unit)
        for each, units in namesakes.items():
            self.meanings[each].append(Named(tuple(units)))
            self.names[each] = units[0].name
        for mark, name in names.items():
            self._add(name, Side(mark))
        for cell, place in world.places.items():
            self._add(place.name, cell)
        for verb, spellings in VERBS.items():
            for each in spellings:
                self.meanings[each].append(verb)
        self.longest = max(map(len, self.meanings))

    def ways(self, line: str) -> list[Way]:
        """Raises `Unreadable`, which names the word that no way gets past."""
        words = words_of(line)
        reaching: dict[int, list[Way]] = {0: [()], 1: [()]} if NUMBERED.match(line) else {0: [()]}
        for start in range(len(words)):
            for phrase, end in self._phrases_at(line, words, start) if start in reaching else ():
                longer = [(*way, phrase) if phrase else way for way in reaching[start]]
                reaching[end] = [*reaching.get(end, []), *longer]
                if len(reaching[end]) > MOST_WAYS:
                    raise Unreadable(_("It can be read in too many ways. Write it more simply."))
        furthest = max(reaching)
        if furthest < len(words):
            named = any(isinstance(each, Named) for way in reaching[furthest] for each in way)
            raise Unreadable(self._not_understood(line, words[furthest:], has_unit=named))
        return reaching[furthest]

    def _add(self, name: str, phrase: Phrase) -> None:
        for each in spellings_of(name):
            self.meanings[each].append(phrase)
            self.names[each] = name

    def _phrases_at(
        self, line: str, words: list[Word], start: int
    ) -> Iterator[tuple[Phrase | None, int]]:
        """Each phrase that begins at this word, and where it ends. None is a filler."""
        first, typed = words[start], ""
        is_whole_word = not line[first.end : first.end + 1].isdigit()  # unlike the A of A4
        if first.plain in FILLERS and is_whole_word and start + 1 < len(words):
            yield None, start + 1
        for end, word in enumerate(words[start:], start + 1):
            typed += word.plain
            if len(typed) > self.longest:
                break
            for phrase in self.meanings.get(typed, ()):
                if isinstance(phrase, Named) or not line[word.end : word.end + 1].isdigit():
                    yield phrase, end
        if name := _cell_name(line, words[start:]):
            with suppress(RuleError):
                cell, end = self.board.read(name), first.start + len(name)
                in_brackets = line[: first.start].endswith("(") and line[end:].startswith(")")
                yield Bracketed(cell) if in_brackets else cell, start + 2

    def _not_understood(self, line: str, rest: list[Word], *, has_unit: bool) -> str:
        if has_unit and (name := _cell_name(line, rest)):
            try:
                self.board.read(name)
            except RuleError as error:
                return explain(error)
        text = line[rest[0].start :].split()[0].rstrip(",;:.")[:QUOTED]
        if has_unit:
            cause = _("“%(text)s” is not a cell, a place or an order.") % {"text": text}
        else:
            cause = _("No unit or faction has a name like “%(text)s”.") % {"text": text}
        # A line begins with whom it is for, so there a place is no likely meaning.
        names = [each for each in self.names if has_unit or self._is_subject(each)]
        for count in (3, 2, 1):
            typed = "".join(word.plain for word in rest[:count])
            for close in get_close_matches(typed, names, 1, 0.75):
                hint = _("“%(text)s” is not known. Did you mean “%(name)s”?")
                return hint % {"text": text, "name": self.names[close]}
        return cause

    def _is_subject(self, spelling: str) -> bool:
        return any(isinstance(each, Named | Side) for each in self.meanings[spelling])


def _cell_name(line: str, words: list[Word]) -> str:
    """The first two words, if they look like a cell."""
    text = line[words[0].start : words[1].end] if len(words) > 1 else ""
    return text if CELL_NAME.fullmatch(text) else ""
