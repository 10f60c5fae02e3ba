"""What stands on the map: units, sightings of units, and routes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from battles.drawing.map.outlines import SIDE, line_through, outline
from battles.narration.campaign.foes import figures_of
from battles.narration.campaign.terms import KINDS
from battles.rules.campaign.board import Cell
from battles.rules.campaign.foes import Foes
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.orders import Move, setting_out
from battles.rules.campaign.state import Sighting, World
from battles.rules.campaign.stats import reckon
from battles.rules.campaign.units import Kind, Unit

SHORT_STEP = 12


class Token(NamedTuple):
    kind: Kind
    x: int
    y: int
    title: str
    manner: str = ""  # a class in the stylesheet
    label: str = ""  # two lines, as "first|second", where map.js cannot read them off the title

    @classmethod
    def at(cls, cell: Cell, kind: Kind, title: str, manner: str = "", label: str = "") -> "Token":
        return cls(kind, cell.column * SIDE, cell.row * SIDE, title, manner, label)


class Arrow(NamedTuple):
    whole: str
    today: str  # empty if the unit gets there today
    manner: str


class Glimpse(NamedTuple):
    """All the cells that were last seen on one day."""

    age: int
    title: str
    path: str


def tokens(
    world: World, sightings: Mapping[Cell, Sighting], recruits: Iterable[Unit], foes: Foes
) -> dict[str, list[Token]]:
    """By faction. Forts come first, so that a garrison is drawn on top of its walls."""
    found, words = defaultdict(list), {kind: str(word) for kind, word in KINDS.items()}
    for cell, seen in sightings.items():
        for each in seen.units or ():
            manner = "map-old" if seen.day < world.day else "map-seen"
            title, label = words[each.kind], ""
            if foe := foes.get((cell, each)):
                title = f"{title}, {figures_of(foe)}"
                label = f"{_('Day %(day)s') % {'day': foe.day}}|{foe.stats}"
            found[each.faction].append(Token.at(cell, each.kind, title, manner, label))
    for unit in recruits:
        title = _("%(unit)s, to be raised tonight") % {"unit": unit.name}
        found[unit.faction].append(Token.at(unit.cell, unit.kind, title, "map-old"))
    for unit in world.units.values():
        title = f"{unit.name} ({words[unit.kind]} {unit.stats})"
        found[unit.faction].append(Token.at(unit.cell, unit.kind, title))
    return {key: sorted(own, key=lambda token: token.kind.mobile) for key, own in found.items()}


def arrows(
    world: World, moves: Mapping[str, Move], rules: HouseRules, occupied: set[Cell]
) -> dict[str, list[Arrow]]:
    """An arrow stops short of a token, which would hide its head."""
    found = defaultdict(list)
    for unit in world.units.values():
        if move := moves.get(unit.id):
            speed = reckon(setting_out(unit, move), world.ground(unit), rules).effective.speed
            route = move.route[:speed] if move.retreat else move.route  # the rest is dropped
            cells = [unit.cell, *route]
            today = line_through(cells[: speed + 1]) if len(route) > speed else ""
            whole = line_through(cells, SHORT_STEP if cells[-1] in occupied else SIDE)
            manner = "map-retreat" if move.retreat else "map-later" if today else ""
            found[unit.faction].append(Arrow(whole, today, manner))
    return found


def glimpses(day: int, sightings: Mapping[Cell, Sighting]) -> Iterator[Glimpse]:
    cells = defaultdict(list)
    for cell, seen in sightings.items():
        if seen.units is not None:
            cells[day - seen.day].append(cell)
    for age in sorted(cells):
        yield Glimpse(age, seen_ago(age), outline(cells[age]))


def never_seen(view: View) -> str:
    """A path to fill by the even-odd rule: the whole map, less the faction's own and seen cells."""
    own = [cell for cell, owner in view.owners.items() if owner == view.faction]
    held = [unit.cell for unit in view.units.values()]
    width, height = view.board.width * SIDE, view.board.height * SIDE
    return f"M0 0h{width}v{height}H0z{_clearing(frozenset([*own, *held, *view.sightings]))}"


@lru_cache(maxsize=128)
def _clearing(cells: frozenset[Cell]) -> str:
    return outline(cells)


def seen_ago(days: int) -> str:
    if not days:
        return _("seen today")
    return ngettext("seen %(days)s day ago", "seen %(days)s days ago", days) % {"days": days}
