"""Rolls and blitzes at a dice table, and taking one back."""

from itertools import islice
from typing import Literal, NamedTuple

from django.utils.translation import gettext as _

from battles.errors import Refusal, Stale
from battles.models import Entry, Table
from battles.narration.dice import instructions
from battles.rules.dice.battle import Battle, blitz, choice
from battles.rules.dice.log import Fight, Names, Void, edition_of
from battles.rules.dice.roll import most_attack_dice, most_defence_dice
from battles.rules.dice.sealed import SealedDice
from battles.services.dice.conquest import leave_conquest
from battles.services.dice.tables import Change, Seen, changing, check_room, moment, record


class Sides(NamedTuple):
    """What the players set. Armies left out stay as they are; dice left out are the most."""

    attackers: int | None
    defenders: int | None
    attack_dice: int | None = None
    defence_dice: int | None = None


def set_sides(*, seen: Seen, sides: Sides) -> Change:
    """Show the armies and dice to every phone, without rolling."""
    with changing(seen) as table:
        # Only what was retyped counts: leaving a conquest may yet move armies out of the origin.
        retyped = sides.attackers != table.attackers
        _set(table, sides if retyped else sides._replace(attackers=None))
    return Change(table)


def fight(*, seen: Seen, sides: Sides, kind: Literal["roll", "blitz"], keep: int = 1) -> Change:
    """Roll once, or to the end. Asking again for what was just rolled rolls nothing more."""
    try:
        with changing(seen) as table:
            check_room(table)
            _set(table, sides)
            battle = table.battle._replace(keep=keep)
            _check(battle, sides)
            return Change(table, record(table, _roll(table, battle, kind)))
    except Stale:
        if _already_rolled(seen, sides, kind):
            return Change(Table.objects.get(key=seen.key))
        raise


def void(*, seen: Seen) -> Change:
    """Restore the armies. The rolls stay in the log, and their numbers are not used again."""
    with changing(seen) as table:
        if table.voidable is None:
            raise Refusal(_("Only the latest roll or blitz can be voided."))
        entry = table.entries.get(revision=table.voidable)
        entry.voided = True
        entry.save(update_fields=["voided"])
        mistake: Fight = entry.event
        armies, rolls = mistake["before"], mistake["rolls"]
        table.attackers, table.defenders = armies["attackers"], armies["defenders"]
        table.must_move, table.voidable, table.redrawn = 0, None, table.revision
        event = Void(
            kind="void", at=moment(table), first=rolls[0]["n"], last=rolls[-1]["n"], after=armies
        )
        return Change(table, record(table, event))


def _set(table: Table, sides: Sides) -> None:
    if sides.defenders or sides.attackers not in (None, table.attackers):
        leave_conquest(table)
    table.attackers = sides.attackers or table.attackers
    table.defenders = sides.defenders or table.defenders
    attackers, defenders = table.attackers or 0, table.defenders or 0
    table.attack_choice = choice(sides.attack_dice, most_attack_dice(attackers))
    table.defence_choice = choice(sides.defence_dice, most_defence_dice(defenders, table.options))


def _check(battle: Battle, sides: Sides) -> None:
    if battle.attackers <= 1:
        raise Refusal(instructions.cannot_attack(), field="attackers")
    if not battle.defenders:
        raise Refusal(instructions.set_defenders(), field="defenders")
    if (sides.attack_dice or 0) > (most := most_attack_dice(battle.attackers)):
        raise Refusal(instructions.attack_dice(most), field="attack_dice")
    if (sides.defence_dice or 0) > (most := most_defence_dice(battle.defenders, battle.options)):
        raise Refusal(instructions.defence_dice(battle.defenders, most), field="defence_dice")
    if battle.attackers <= battle.keep:
        raise Refusal(instructions.keep_fewer(battle.attackers), field="keep")


def _roll(table: Table, battle: Battle, kind: Literal["roll", "blitz"]) -> Fight:
    dice = SealedDice(table.secret, table.phrases)
    course = list(islice(blitz(battle, dice, table.roll_count + 1), 1 if kind == "roll" else None))
    last, end = course[-1]
    table.attackers, table.defenders, table.keep = end.attackers, end.defenders, battle.keep
    table.must_move = 0 if end.defenders else len(last["attack"])
    table.roll_count, table.voidable = last["n"], table.revision
    return Fight(
        kind=kind,
        at=moment(table),
        names=Names(
            attacker=str(table.attacker or ""),
            defender=str(table.defender or ""),
            origin=str(table.origin or ""),
            target=str(table.target or ""),
        ),
        options=edition_of(battle.options),
        keep=battle.keep,
        before=battle.armies,
        rolls=[roll for roll, _battle in course],
        after=end.armies,
    )


def _already_rolled(seen: Seen, sides: Sides, kind: str) -> bool:
    """Whether the change that came first was this very one: a second tap, or a second phone."""
    following = Entry.objects.filter(table__key=seen.key, revision=(seen.revision or 0) + 1)
    armies = {"attackers": sides.attackers, "defenders": sides.defenders}
    return any(e.event["kind"] == kind and e.event["before"] == armies for e in following)
