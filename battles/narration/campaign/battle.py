"""One battle's arithmetic, line by line."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from battles.narration.campaign.terms import KINDS, modifier_name
from battles.rules.campaign.battle import Battle, Blow, BlowKind, Fighter
from battles.rules.campaign.board import Board
from battles.rules.campaign.stats import Reckoning
from battles.rules.campaign.units import Badge, Stats


class StatsRow(NamedTuple):
    """A line of a table that has a column for each stat."""

    label: str
    numbers: tuple[str, ...]
    note: str = ""


class Sheet(NamedTuple):
    """How a unit's effective stats come about. The last row is the total."""

    name: str
    attacking: bool
    rows: list[StatsRow]


class BattleAccount(NamedTuple):
    title: str
    sheets: list[Sheet]
    first: str
    blows: list[str]
    left: list[StatsRow]
    sums: str
    verdict: str


def account_of_battle(
    battle: Battle, board: Board | None, factions: Mapping[str, str]
) -> BattleAccount:
    """The calculator's battles have no `board`, so their accounts name no cell."""
    return BattleAccount(
        title=title(battle, board),
        sheets=[
            Sheet(name_of(fighter.unit, factions), side is battle.attack, working(fighter.start))
            for side in battle.sides
            for fighter in side.fighters
        ],
        first=first_strike(battle, factions),
        blows=[blow_line(blow, factions) for blow in battle.blows],
        left=[what_is_left(each, factions) for side in battle.sides for each in side.fighters],
        sums=_("Effective stats left, added up: %(attack)s against %(defence)s.")
        % {"attack": battle.attack.strength, "defence": battle.defence.strength},
        verdict=_("Winner: %(faction)s.") % {"faction": factions[battle.winner]}
        if battle.winner
        else _("A draw."),
    )


def name_of(unit: Badge, factions: Mapping[str, str]) -> str:
    """An enemy's name is secret, so its kind stands in."""
    return f"{unit.name or KINDS[unit.kind].capitalize()} ({factions[unit.faction]})"


def title(battle: Battle, board: Board | None) -> str:
    if board is None:
        return _("The battle")
    if place := board.place_at(battle.defence.cell):
        text = _("The battle of %(place)s (%(target)s), attacked from %(origin)s")
    else:
        text = _("Battle at %(target)s, attacked from %(origin)s")
    return text % {
        "place": place,
        "target": board.short_label(battle.defence.cell),
        "origin": board.label(battle.attack.cell),
    }


def working(reckoning: Reckoning) -> list[StatsRow]:
    if not reckoning.modifiers:
        return [StatsRow(_("a fort takes no modifier"), plain(reckoning.effective))]
    rows = [StatsRow(pgettext("stats", "stored"), plain(reckoning.stored))]
    rows += [StatsRow(modifier_name(each), signed(each.change)) for each in reckoning.modifiers]
    if reckoning.floored:
        rows.append(StatsRow(_("up to the least value"), signed(reckoning.lift)))
    # Translators: the total row of a narrow table. Ten letters fit; "total" will do.
    return [*rows, StatsRow(pgettext("stats", "effective"), plain(reckoning.effective))]


def plain(stats: Stats) -> tuple[str, ...]:
    return tuple(map(str, stats))


def signed(change: Stats) -> tuple[str, ...]:
    return tuple(f"{points:+}".replace("-", "−") if points else "0" for points in change)


def first_strike(battle: Battle, factions: Mapping[str, str]) -> str:
    low, high = sorted(side.recon for side in battle.sides)
    if low == high:
        text = _(
            "First strike: %(faction)s. Recon is %(high)s each, and a tie goes to the attacker."
        )
    else:
        text = _("First strike: %(faction)s, with recon %(high)s against %(low)s.")
    return text % {"faction": factions[battle.first], "high": high, "low": low}


def blow_line(blow: Blow, factions: Mapping[str, str]) -> str:
    match blow.kind:
        case BlowKind.STRIKE if blow.force == 0:
            text = _("%(by)s: attack 0, so no strike and no answer.")
        case BlowKind.ANSWER if blow.force == 0:
            text = _("%(by)s: an answer of 0, which does no harm.")
        case BlowKind.STRIKE:
            text = _("%(by)s: a strike of %(force)s. %(on)s: defence %(before)s → %(after)s.")
        case BlowKind.SPILL:
            text = _("Past the fort: %(force)s more. %(on)s: defence %(before)s → %(after)s.")
        case BlowKind.ANSWER:
            text = _("%(by)s: an answer of %(force)s. %(on)s: defence %(before)s → %(after)s.")
    names = {"by": name_of(blow.by, factions), "on": name_of(blow.on, factions)}
    line = text % {**names, "force": blow.force, "before": blow.before, "after": blow.after}
    return " ".join([line, _("The unit is destroyed.")]) if blow.destroyed else line


def what_is_left(fighter: Fighter, factions: Mapping[str, str]) -> StatsRow:
    name = name_of(fighter.unit, factions)
    if not fighter.alive:
        return StatsRow(name, ("",) * len(fighter.stored), pgettext("unit", "destroyed"))
    return StatsRow(name, plain(fighter.stored))
