"""A day's events, in the reader's language.

A name is never a sentence's subject or object: it stands before a colon or in brackets, so that no
language has to know its gender, number or case. The text is plain; a template escapes it.
"""

from collections.abc import Iterable, Mapping

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from battles.narration.campaign.battle import account_of_battle, name_of
from battles.narration.campaign.terms import MEANS, STATS
from battles.narration.campaign.war import Dealing, Fortune, dealing, fortune
from battles.rules.campaign import events
from battles.rules.campaign.battle import Battle
from battles.rules.campaign.board import Board, Cell
from battles.rules.campaign.events import Event, Failure, Stop
from battles.rules.campaign.orders import Means
from battles.rules.campaign.units import Kind

FAILURES = {
    Failure.UNIT_DEAD: gettext_lazy("The unit was destroyed."),
    Failure.CELL_LOST: gettext_lazy("The faction no longer holds that ground."),
    Failure.CELL_OCCUPIED: gettext_lazy("The cell is occupied."),
    Failure.COINS_GONE: gettext_lazy("Too few coins were left."),
    Failure.DECLINED: gettext_lazy("The game master declined."),
    Failure.DISBANDED: gettext_lazy("The unit was disbanded."),
}
STOPS = {
    Stop.MET_ENEMY: gettext_lazy("Meets an enemy at %(next)s and attacks; the route is dropped."),
    Stop.ATTACKED: gettext_lazy("An enemy attacks it at %(here)s; the route is dropped."),
    Stop.EMPTY_COAST: gettext_lazy(
        "Finds no enemy on the coast at %(next)s; the route is dropped."
    ),
    Stop.FRIEND_IN_THE_WAY: gettext_lazy(
        "A friendly unit at %(next)s is in the way; the route goes on next day."
    ),
    Stop.PARTNER_IN_THE_WAY: gettext_lazy(
        "A partner at %(next)s is in the way; the route goes on next day."
    ),
    Stop.OUT_OF_STEPS: gettext_lazy(
        "Speed %(speed)s allows no more; the route to %(goal)s goes on next day."
    ),
}
RETREAT_STOPS = {
    Stop.MET_ENEMY: gettext_lazy("An enemy at %(next)s ends the retreat."),
    Stop.FRIEND_IN_THE_WAY: gettext_lazy(
        "A friendly unit at %(next)s is in the way, and the retreat ends."
    ),
    Stop.PARTNER_IN_THE_WAY: gettext_lazy(
        "A partner at %(next)s is in the way, and the retreat ends."
    ),
    Stop.OUT_OF_STEPS: gettext_lazy("Speed %(speed)s allows no more, and the retreat ends."),
}

Movement = events.Moved | events.TookWounded | events.BattleSkipped | events.Advanced
Holding = events.Recovered | events.Captured | events.NotCaptured | events.CellLost
Keeping = events.UpkeepPaid | events.Starved | events.IncomePaid
Buying = events.Improved | events.NotImproved | events.Raised | events.NotRaised


def describe(event: Event, board: Board, factions: Mapping[str, str]) -> str:
    """One line that stands alone: whom the event is about, and what happened."""
    if isinstance(event, Battle):
        return sentence(event, board, factions)
    if isinstance(event, events.UnitEvent):
        subject = name_of(event.unit, factions)
    else:
        subject = factions[event.faction]
    return f"{subject}: {sentence(event, board, factions)}"


def sentence(event: Event, board: Board, factions: Mapping[str, str]) -> str:
    """What happened, to be read under the name of the unit or the faction."""
    if isinstance(event, Battle):
        account = account_of_battle(event, board, factions)
        sides = " – ".join(factions[side.faction] for side in event.sides)
        return f"{account.title} ({sides}). {account.verdict}"
    if isinstance(event, Movement):
        return movement(event, board)
    if isinstance(event, Holding):
        return holding(event, board, factions)
    if isinstance(event, Keeping):
        return keeping(event)
    if isinstance(event, Dealing):
        return dealing(event, factions)
    if isinstance(event, Fortune):
        return fortune(event, board, factions)
    return buying(event, board)


def movement(event: Movement, board: Board) -> str:
    match event:
        case events.Moved():
            return " ".join(filter(None, [way(event, board), stop(event, board), delay(event)]))
        case events.TookWounded(taken=taken, carried=carried):
            text = _("Takes its wounded along: +%(taken)s, and %(carried)s in all.")
            return text % {"taken": taken, "carried": carried}
        case events.BattleSkipped(attacker_dead=True):
            text = _("The attack on %(cell)s is off: the unit fell in an earlier battle.")
        case events.BattleSkipped():
            text = _("No battle at %(cell)s: the enemy there fell in an earlier one.")
        case events.Advanced():
            text = _("Advances into %(cell)s, which is now empty.")
    return text % {"cell": board.label(event.cell)}


def way(event: events.Moved, board: Board) -> str:
    if not event.path:
        text = _("Cannot retreat from %(cell)s.") if event.retreat else _("Stays at %(cell)s.")
        return text % {"cell": board.label(event.origin)}
    cells = event.origin, *event.path
    if event.retreat:
        return _("Retreats: %(route)s.") % {"route": route(cells, board)}
    return march(event.unit.kind, cells, board)


def march(kind: Kind, cells: Iterable[Cell], board: Board) -> str:
    text = _("Sails: %(route)s.") if kind is Kind.SHIP else _("Marches: %(route)s.")
    return text % {"route": route(cells, board)}


def route(cells: Iterable[Cell], board: Board) -> str:
    return " → ".join(map(board.label, cells))


def stop(event: events.Moved, board: Board) -> str:
    """Why the unit went no further, and what becomes of its route."""
    if event.stop is Stop.ARRIVED:
        return _("The route is complete.")
    text = (event.retreat and RETREAT_STOPS.get(event.stop)) or STOPS[event.stop]
    cells = {"here": event.end, "next": event.ahead[0], "goal": event.ahead[-1]}
    return text % {"speed": event.speed, **{key: board.label(cell) for key, cell in cells.items()}}


def delay(event: events.Moved) -> str:
    if not event.steps_lost or event.stop in (Stop.FRIEND_IN_THE_WAY, Stop.PARTNER_IN_THE_WAY):
        return ""
    return ngettext(
        "Waiting for friendly units cost it %(steps)s step.",
        "Waiting for friendly units cost it %(steps)s steps.",
        event.steps_lost,
    ) % {"steps": event.steps_lost}


def holding(event: Holding, board: Board, factions: Mapping[str, str]) -> str:
    match event:
        case events.Recovered(wounded=wounded, defence=defence):
            text = _("Rests on own territory: defence +%(defence)s, wounded %(wounded)s → 0.")
            return text % {"defence": defence, "wounded": wounded}
        case events.CellLost(cell=cell, to=to):
            text = _("Cell %(cell)s is lost. Its new owner: %(faction)s.")
            return text % {"cell": board.label(cell), "faction": factions[to]}
        case events.Captured():
            text = _("Captures %(cell)s.")
        case events.NotCaptured(retreated=True):
            text = _("Does not capture %(cell)s: a retreat takes no ground.")
        case events.NotCaptured():
            text = _("Does not capture %(cell)s: an enemy that it fought still lives.")
    return text % {"cell": board.label(event.cell)}


def keeping(event: Keeping) -> str:
    match event:
        case events.UpkeepPaid():
            return ngettext(
                "Upkeep: %(coins)s coin. Units paid for: %(fed)s; kept free: %(free)s.",
                "Upkeep: %(coins)s coins. Units paid for: %(fed)s; kept free: %(free)s.",
                event.coins,
            ) % vars(event)
        case events.IncomePaid():
            return ngettext(
                "Income: %(coins)s coin. Cells owned: %(cells)s.",
                "Income: %(coins)s coins. Cells owned: %(cells)s.",
                event.coins,
            ) % vars(event)
        case events.Starved(withheld=withheld, before=before, after=after):
            cause = _("Upkeep was withheld.") if withheld else _("No coins were left for upkeep.")
            if after is None:
                effect = _("Starves with every stat at its least, and is destroyed.")
            else:
                effect = _("Starves: %(before)s → %(after)s.") % {"before": before, "after": after}
            return f"{cause} {effect}"


def buying(event: Buying, board: Board) -> str:
    match event:
        case events.Improved(means=Means.COINS):
            return ngettext(
                "Improved for %(coins)s coin: %(stat)s +%(points)s.",
                "Improved for %(coins)s coins: %(stat)s +%(points)s.",
                event.coins,
            ) % {"coins": event.coins, "stat": STATS[event.stat], "points": event.points}
        case events.Improved():
            text = _("The game master approved (%(means)s): %(stat)s +%(points)s.")
            words = {"means": MEANS[event.means], "stat": STATS[event.stat]}
            return text % {**words, "points": event.points}
        case events.NotImproved():
            text = _("Not improved (%(stat)s; %(means)s), at no cost.")
            words = {"means": MEANS[event.means], "stat": STATS[event.stat]}
            return f"{text % words} {FAILURES[event.failure]}"
        case events.Raised():
            return ngettext(
                "Raised at %(cell)s for %(coins)s coin.",
                "Raised at %(cell)s for %(coins)s coins.",
                event.coins,
            ) % {"cell": board.label(event.cell), "coins": event.coins}
        case events.NotRaised():
            text = _("Not raised at %(cell)s, at no cost.") % {"cell": board.label(event.cell)}
            return f"{text} {FAILURES[event.failure]}"
