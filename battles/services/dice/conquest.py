"""Between battles: moving in and taking that back, pressing on, and a new origin or target.

`moving` is the number in the player's move-in box. A conquest that is still waiting ends with a
move in of that many, or of the usual number, whichever way the player goes on.
"""

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Entry, Table
from battles.narration.dice import instructions
from battles.rules.dice.log import Move, Unmove
from battles.services.dice import ledger, tables
from battles.services.dice.ledger import Claim
from battles.services.dice.sides import set_origin, set_target
from battles.services.dice.tables import Change, Seen, changing, moment, names_at, record

TAKEN_BACK = (*tables.ATTACK, *tables.DEFENCE, "must_move", "moved_in", "voidable")


def move_in(*, seen: Seen, armies: int | None = None) -> Change:
    with changing(seen) as table:
        if not table.conquest:
            raise Refusal(_("No territory is waiting for armies to move in."))
        return Change(table, finish_move(table, armies))


def press_on(*, seen: Seen, moving: int | None = None) -> Change:
    """The armies that move in, or just did, are the new origin. Their markers go along."""
    with changing(seen) as table:
        entry = finish_move(table, moving)
        if not (armies := table.moved_in):
            raise Refusal(_("Move into a territory first, then press on from it."))
        taken, markers = table.target, table.attack_markers
        leave_conquest(table)
        set_origin(table, taken)
        table.attackers, table.attack_markers = armies, markers
        return Change(table, entry)


def new_origin(*, seen: Seen, moving: int | None = None) -> Change:
    with changing(seen) as table:
        entry = leave_conquest(table, moving)
        set_origin(table, None)
        return Change(table, entry)


def new_target(*, seen: Seen, moving: int | None = None) -> Change:
    with changing(seen) as table:
        entry = leave_conquest(table, moving)
        set_target(table, None)
        return Change(table, entry)


def take_back(*, seen: Seen) -> Change:
    """Return to the moment before the latest move in, even after pressing on."""
    with changing(seen) as table:
        if not table.can_take_back:
            raise Refusal(_("A move in can be taken back only until the next roll or correction."))
        tables.check_room(table)
        before, table.before_move = table.before_move, {}
        for column in TAKEN_BACK:
            setattr(table, column, before[column])
        ledger.follow_dice(table)
        if table.target:
            ledger.write(table, Claim(table.target, table.defender, 0))
        move = table.entries.get(revision=before["entry"])
        move.voided, table.redrawn = True, table.revision
        move.save(update_fields=["voided"])
        event = Unmove(kind="unmove", at=moment(table), moved=move.event["moved"])
        return Change(table, record(table, event))


def finish_move(table: Table, moving: int | None) -> Entry | None:
    """Move in, if a conquest is waiting for that."""
    if not (conquest := table.conquest):
        return None
    moved = conquest.usual if moving is None else moving
    if not conquest.least <= moved <= conquest.most:
        raise Refusal(instructions.move_in(conquest), field="armies")
    before, stayed = table.columns(*TAKEN_BACK), table.battle.attackers - moved
    table.attackers, table.must_move, table.moved_in, table.voidable = stayed, 0, moved, None
    event = Move(kind="move", at=moment(table), moved=moved, stayed=stayed)
    if table.origin or table.target:
        event["names"] = names_at(table)
    if table.origin:
        ledger.write(table, Claim(table.origin, table.attacker, stayed))
    if table.target:
        ledger.write(table, Claim(table.target, table.attacker, moved))
    entry = record(table, event)
    table.before_move = before | {"entry": entry.revision}
    return entry


def leave_conquest(table: Table, moving: int | None = None) -> Entry | None:
    """Turn from a territory that was taken to the next battle, moving in first if need be."""
    if table.defenders != 0:
        return None
    entry = finish_move(table, moving)
    next_markers = table.defence_markers  # set since the conquest, so meant for the next target
    set_target(table, None)
    table.moved_in, table.attack_markers, table.defence_markers = 0, {}, next_markers
    return entry
