"""Fighting at a dice table: setting the sides, rolls and blitzes, and voiding one.

`moving` is the number in the move-in box, for a write that goes on from a waiting conquest.
"""

from itertools import islice
from typing import Literal, NamedTuple

from django.utils.translation import gettext as _

from battles.errors import Refusal, Stale
from battles.models import Entry, Table
from battles.narration.dice import instructions
from battles.rules.dice.battle import Battle, blitz, choice
from battles.rules.dice.log import Fight, Names, Void, edition_of, is_fight
from battles.rules.dice.roll import Side, most_attack_dice, most_defence_dice
from battles.rules.dice.sealed import SealedDice
from battles.services.dice import ledger
from battles.services.dice.conquest import leave_conquest
from battles.services.dice.counts import set_counts
from battles.services.dice.tables import (
    Change,
    Seen,
    change_to,
    changing,
    check_room,
    moment,
    names_at,
    record,
)

# Other programs import these from here.
__all__ = [
    "AS_CHOSEN",
    "Change",
    "Names",
    "Refusal",
    "Seen",
    "Sides",
    "Stale",
    "edit",
    "fight",
    "leave_conquest",
    "set_sides",
    "void",
]

AS_CHOSEN = 0  # in place of a number of dice: whatever that side has chosen at the table


class Sides(NamedTuple):
    """What the players set. Armies left out stay as they are; dice left out are the most."""

    attackers: int | None
    defenders: int | None
    attack_dice: int | None = None
    defence_dice: int | None = None


def edit(
    *,
    seen: Seen,
    attackers: int | None = None,
    defenders: int | None = None,
    attack_dice: int | None = None,
    defence_dice: int | None = None,
    moving: int | None = None,
) -> Change:
    """Change only what is given. It is stale after a roll, or another change to the same side."""
    given: dict[Side, int | None] = {
        "attack": attackers or attack_dice,
        "defence": defenders or defence_dice,
    }
    with changing(seen, stale_after=change_to(*filter(given.get, given))) as table:
        entry = set_counts(table, attackers, defenders, moving)
        table.attack_choice = attack_dice or table.attack_choice
        table.defence_choice = (
            choice(defence_dice, table.most_defence_dice) if defence_dice else table.defence_choice
        )
    return Change(table, entry)


def set_sides(*, seen: Seen, sides: Sides, moving: int | None = None) -> Change:
    """Show the armies and dice to every phone, without rolling."""
    with changing(seen) as table:
        entry = _set(table, sides, moving)
    return Change(table, entry)


def fight(
    *,
    seen: Seen,
    sides: Sides,
    kind: Literal["roll", "blitz"],
    keep: int = 1,
    moving: int | None = None,
    has_receipt: bool = False,
) -> Change:
    """Roll once, or to the end. Asking again for what was just rolled rolls nothing more.

    With a receipt, a repeat never gets this far. The roll was then another phone's, so this one
    is refused as stale.
    """
    try:
        return _fight(seen, sides, kind, keep, moving)
    except Stale:
        if has_receipt or not _was_just_rolled(seen, sides, kind):
            raise
        return Change(Table.objects.get(key=seen.key))


def _fight(
    seen: Seen, sides: Sides, kind: Literal["roll", "blitz"], keep: int, moving: int | None
) -> Change:
    with changing(seen, rolling=True) as table:
        check_room(table)
        conquering = table.conquest is not None
        _set(table, sides, moving)
        battle = table.battle._replace(keep=keep)
        if conquering and (battle.attackers == 1 or not battle.defenders):
            raise Refusal(_("Move in first, then set the next battle."), field="armies")
        _check(battle, sides)
        entry = record(table, _roll(table, battle, kind))
        table.voidable = table.last_rolled = entry.revision
        table.before_move, table.before_conquest = {}, {}
        if table.must_move:
            table.before_conquest = table.columns("attack_markers", "defence_markers")
            table.defence_markers = {}
        ledger.follow_dice(table)
        return Change(table, entry)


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
        for column, markers in table.before_conquest.items():
            setattr(table, column, markers)
        table.must_move, table.voidable, table.before_conquest = 0, None, {}
        table.redrawn = table.last_rolled = table.revision
        ledger.follow_dice(table)
        event = Void(
            kind="void", at=moment(table), first=rolls[0]["n"], last=rolls[-1]["n"], after=armies
        )
        return Change(table, record(table, event))


def _set(table: Table, sides: Sides, moving: int | None) -> Entry | None:
    """A form sends both counts, so only one that differs from the table's was typed."""
    entry = set_counts(
        table,
        sides.attackers if sides.attackers != table.attackers else None,
        sides.defenders if sides.defenders != table.defenders else None,
        moving,
    )
    battle = table.battle
    if sides.attack_dice != AS_CHOSEN:
        table.attack_choice = choice(sides.attack_dice, most_attack_dice(battle.attackers))
    if sides.defence_dice != AS_CHOSEN:
        most = most_defence_dice(battle.defenders, battle.options)
        table.defence_choice = choice(sides.defence_dice, most)
    return ledger.enter_sides(table) or entry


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
    table.roll_count = last["n"]
    return Fight(
        kind=kind,
        at=moment(table),
        names=names_at(table),
        options=edition_of(battle.options),
        keep=battle.keep,
        before=battle.armies,
        rolls=[roll for roll, _battle in course],
        after=end.armies,
    )


def _was_just_rolled(seen: Seen, sides: Sides, kind: str) -> bool:
    """Whether the write that came first was this very one. It may have logged counts first."""
    since = seen.revision or 0
    following = Entry.objects.filter(table__key=seen.key, revision__range=(since + 1, since + 2))
    armies = {"attackers": sides.attackers, "defenders": sides.defenders}
    events = (entry.brief for entry in following)
    return any(is_fight(e) and e["kind"] == kind and e["before"] == armies for e in events)
