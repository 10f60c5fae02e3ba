"""What matters most in a faction's day, in few enough words for one phone screen."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from battles.narration.campaign.terms import TREATIES
from battles.rules.campaign import events
from battles.rules.campaign.battle import Battle
from battles.rules.campaign.board import Cell
from battles.rules.campaign.events import Event
from battles.rules.campaign.knowledge import View

MOST_NAMED = 3


class Headline(NamedTuple):
    topic: str  # names its icon
    tone: str  # "good", "bad" or ""
    title: str
    figure: str
    detail: str


def headlines(
    told: Sequence[Event], dawn: View, dusk: View, factions: Mapping[str, str]
) -> list[Headline]:
    """At most one for each topic, however busy the day. `told` must come through `told_to`."""
    return [
        *_losses(told, dawn.faction),
        *_battles(told, dawn),
        *_ground(told, dawn),
        *_treaties(told, factions),
        *_hunger(told),
        _coins(told, dawn.coins, dusk.coins),
    ]


def _losses(told: Sequence[Event], faction: str) -> Iterator[Headline]:
    fallen = [
        fighter.unit.name
        for battle in told
        if isinstance(battle, Battle)
        for side in battle.sides
        for fighter in side.fighters
        if side.faction == faction and not fighter.alive
    ]
    fallen += [e.unit.name for e in told if isinstance(e, events.Starved) and e.after is None]
    if fallen:
        yield Headline("fallen", "bad", _("Units lost"), str(len(fallen)), _few(fallen))


def _battles(told: Sequence[Event], view: View) -> Iterator[Headline]:
    battles = [event for event in told if isinstance(event, Battle)]
    if not battles:
        return
    won = sum(battle.winner == view.faction for battle in battles)
    drawn = sum(battle.winner is None for battle in battles)
    lost = len(battles) - won - drawn
    slain = sum(
        not fighter.alive
        for battle in battles
        for side in battle.sides
        for fighter in side.fighters
        if side.faction != view.faction
    )
    if len(battles) == 1:
        text = _("Victory: %(cell)s.") if won else _("Defeat: %(cell)s.")
        text = _("A draw: %(cell)s.") if drawn else text
        parts = [text % {"cell": _where(view, battles[0].defence.cell)}]
    else:
        tally = (_("Victories"), won), (_("Defeats"), lost), (_("Draws"), drawn)
        parts = [f"{word}: {count}." for word, count in tally if count]
    if slain:
        parts.append(_("Enemies destroyed: %(units)s.") % {"units": slain})
    tone = "good" if won > lost else "bad" if lost > won else ""
    yield Headline("battles", tone, _("Battles"), str(len(battles)), " ".join(parts))


def _ground(told: Sequence[Event], view: View) -> Iterator[Headline]:
    for kind, tone, title in (
        (events.Captured, "good", _("Ground taken")),
        (events.CellLost, "bad", _("Ground lost")),
    ):
        cells = [event.cell for event in told if isinstance(event, kind)]
        cells.sort(key=lambda cell: cell not in view.places)
        if cells:
            names = [_where(view, cell) for cell in cells]
            yield Headline("ground", tone, title, str(len(cells)), _few(names))


def _treaties(told: Sequence[Event], factions: Mapping[str, str]) -> Iterator[Headline]:
    """Those that were broken come first."""
    changes = [event for event in told if isinstance(event, events.TreatyChanged)]
    changes.sort(key=lambda change: change.after > change.before)
    if changes:
        tone = "good" if changes[0].after > changes[0].before else "bad"
        words = [f"{TREATIES[each.after]} ({factions[each.other]})" for each in changes]
        yield Headline("treaties", tone, _("Treaties changed"), str(len(changes)), _few(words))


def _hunger(told: Sequence[Event]) -> Iterator[Headline]:
    if hungry := [event.unit.name for event in told if isinstance(event, events.Starved)]:
        yield Headline("hunger", "bad", _("Hunger"), str(len(hungry)), _few(hungry))


def _coins(told: Sequence[Event], before: int, after: int) -> Headline:
    """Whatever else added to the treasury that night is income."""
    spent: Counter[str] = Counter()
    for event in told:
        if isinstance(event, events.UpkeepPaid):
            spent[_("Upkeep")] += event.coins
        elif isinstance(event, events.Improved | events.Raised):
            spent[_("Purchases")] += event.coins
    income = after - before + spent.total()
    parts = [f"{_('Income')} +{income}"] if income else []
    parts += [f"{what} −{coins}" for what, coins in spent.items() if coins]
    figure = str(after) if after == before else f"{before} → {after}"
    return Headline("coins", "", _("Treasury"), figure, " · ".join(parts))


def _where(view: View, cell: Cell) -> str:
    return view.gazetteer.place_at(cell) or view.gazetteer.label(cell)


def _few(names: Sequence[str]) -> str:
    listed = ", ".join(names[:MOST_NAMED])
    if len(names) <= MOST_NAMED:
        return listed
    return _("%(names)s and %(count)s more") % {"names": listed, "count": len(names) - MOST_NAMED}
