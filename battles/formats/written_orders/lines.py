"""What each line orders. A line that has two readings is not read."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.written_orders.phrases import Bracketed, Named, Phrasebook, Side, Way
from battles.formats.written_orders.words import Verb, tidied, words_of
from battles.rules.campaign.board import Cell
from battles.rules.campaign.orders import Move, Retreat
from battles.rules.campaign.state import World
from battles.rules.campaign.units import Unit

MOST_LINES, LONGEST_LINE = 300, 400
RETREATS = {Verb.RETREAT, Verb.WITH_WOUNDED, Verb.WITHOUT_WOUNDED}


class WrittenOrder(NamedTuple):
    unit: Unit
    move: Move | None  # with no route it holds; None leaves its move as it is
    looks: tuple[Cell, ...] = ()


@dataclass(frozen=True)
class Line:
    """It has an `order`, a `heading` or a `problem`, unless it is blank."""

    number: int
    text: str
    order: WrittenOrder | None = None
    heading: str = ""  # the faction whose orders follow, as far as a blank line
    problem: str = ""


def read_lines(text: str, world: World, names: Mapping[str, str]) -> list[Line]:
    """`names` are the factions', by mark."""
    reader, lines = _Reader(world, names), list[Line]()
    heading, is_used = "", False
    for number, typed in enumerate(text.splitlines(), start=1):
        line = reader.read(Line(number, typed), heading)
        is_blank = line == Line(number, typed)
        # What was not read may be a misspelt heading, so the last one must not reach past it.
        may_be_heading = line.problem and not any(map(str.isdigit, typed))
        if line.heading or may_be_heading or (is_blank and is_used):
            heading, is_used = line.heading, False
        elif not is_blank:
            is_used = True
        lines.append(line)
    return lines


class _Reader:
    def __init__(self, world: World, names: Mapping[str, str]) -> None:
        self.board, self.names, self.phrasebook = world.gazetteer, names, Phrasebook(world, names)

    def read(self, line: Line, heading: str) -> Line:
        text = tidied(line.text)
        try:
            if len(text) > LONGEST_LINE:
                message = _("The line is too long: the limit is %(most)s characters.")
                raise Unreadable(message % {"most": LONGEST_LINE})
            reading = self._only_reading(text, heading) if words_of(text) else None
        except Unreadable as refusal:
            return replace(line, problem=refusal.message)
        if isinstance(reading, Side):
            return replace(line, heading=reading.faction)
        return replace(line, order=reading)

    def _only_reading(self, text: str, heading: str) -> WrittenOrder | Side:
        readings: list[WrittenOrder | Side] = []
        refusals = []
        for way in sorted(self.phrasebook.ways(text), key=lambda way: _names(way) != 1):
            try:
                readings += self._readings(way, heading)
            except Unreadable as refusal:
                refusals.append(refusal)
        if not readings:
            raise refusals[0]
        if any(each != readings[0] for each in readings):
            raise Unreadable(self._ambiguity(readings))
        return readings[0]

    def _readings(self, way: Way, heading: str) -> list[WrittenOrder] | list[Side]:
        if len(way) == 1 and isinstance(way[0], Side):
            return [way[0]]
        units, rest = self._subject(way, heading)
        origin, move, looks = _predicate(rest)
        if origin and not (there := [unit for unit in units if unit.cell == origin]):
            message = _("That unit does not stand at %(cell)s.")
            raise Unreadable(message % {"cell": self.board.label(origin)})
        return [WrittenOrder(unit, move, looks) for unit in (there if origin else units)]

    def _subject(self, way: Way, heading: str) -> tuple[list[Unit], Way]:
        """The units that the line may be about, and its other phrases."""
        if _names(way) > 1:
            raise Unreadable(_("It names more than one unit. Give each a line of its own."))
        at, named = next(((i, x) for i, x in enumerate(way) if isinstance(x, Named)), (0, None))
        if not named or any(isinstance(each, Cell | Bracketed) for each in way[:at]):
            raise Unreadable(_("Begin the line with a unit’s name."))
        sides = {each.faction for each in way[: at + 2] if isinstance(each, Side)}
        if len(sides) > 1 or any(isinstance(each, Side) for each in way[at + 2 :]):
            raise Unreadable(_("Name only the unit’s own faction, and put it before the unit."))
        faction = sides.pop() if sides else heading
        units = [unit for unit in named.units if faction in ("", unit.faction)]
        if not units:
            message = _("This is written for “%(faction)s”, which has no unit “%(unit)s”.")
            facts = {"faction": self.names[faction], "unit": named.units[0].name}
            raise Unreadable(message % facts)
        return units, tuple(each for each in way if not isinstance(each, Named | Side))

    def _ambiguity(self, readings: list[WrittenOrder | Side]) -> str:
        units = {each.unit.id: each.unit for each in readings if isinstance(each, WrittenOrder)}
        if len(units) < 2:
            return _("It can be read in two ways. Write each cell with no space, and no place.")
        ways_to_write = [
            f"“{self.names[unit.faction]}: {unit.name} ({self.board.short_label(unit.cell)})”"
            for unit in list(units.values())[:4]
        ]
        message = _("More than one unit fits. Write which: %(choices)s.")
        return message % {"choices": ", ".join(ways_to_write)}


def _names(way: Way) -> int:
    return sum(isinstance(each, Named) for each in way)


def _predicate(phrases: Way) -> tuple[Cell | None, Move | None, tuple[Cell, ...]]:
    """Where the unit is said to stand, its move, and its looks. A cell goes by the verb before."""
    cells: dict[Verb, list[Cell]] = {Verb.FROM: [], Verb.MARCH: [], Verb.SCOUT: [], Verb.HOLD: []}
    said, verb = {each for each in phrases if isinstance(each, Verb)}, Verb.MARCH
    for at, phrase in enumerate(phrases):
        if isinstance(phrase, Verb):
            verb = Verb.MARCH if phrase in RETREATS else phrase
        elif isinstance(phrase, Bracketed):
            cells[verb if at else Verb.FROM].append(phrase.cell)
        elif isinstance(phrase, Cell):
            cells[verb].append(phrase)
            verb = Verb.MARCH if verb is Verb.FROM else verb
    route, looks = tuple(cells[Verb.MARCH]), tuple(dict.fromkeys(cells[Verb.SCOUT]))
    origins = {*cells[Verb.FROM], *cells[Verb.HOLD]}
    moves = bool(route or said & {Verb.MARCH, *RETREATS})
    if (moves and Verb.HOLD in said) or len(origins) > 1 or _contradict(said):
        raise Unreadable(_("It gives two orders that cannot both be followed."))
    if (moves and not route) or (Verb.SCOUT in said and not looks):
        raise Unreadable(_("It does not say where. Add a cell or a place."))
    if not (route or looks or Verb.HOLD in said):
        raise Unreadable(_("It gives no order. Add where to go, or “hold”."))
    move = Move(route, _retreat(said)) if moves or Verb.HOLD in said else None
    return next(iter(origins), None), move, looks


def _contradict(said: set[Verb]) -> bool:
    both_ways = Verb.MARCH in said and bool(said & RETREATS)
    return both_ways or {Verb.WITH_WOUNDED, Verb.WITHOUT_WOUNDED} <= said


def _retreat(said: set[Verb]) -> Retreat | None:
    """Taking the wounded is a choice (§5), so a retreat that does not speak of them takes none."""
    if Verb.WITH_WOUNDED in said:
        return Retreat.WITH_WOUNDED
    return Retreat.WITHOUT_WOUNDED if said & RETREATS else None
