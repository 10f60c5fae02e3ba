"""What a count that a player typed means: a correction, or a new origin or target."""

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Entry, Table
from battles.services.dice import ledger
from battles.services.dice.conquest import leave_conquest
from battles.services.dice.ledger import Claim
from battles.services.dice.sides import set_origin, set_target


def set_counts(
    table: Table, attackers: int | None, defenders: int | None, moving: int | None
) -> Entry | None:
    """A count in a named territory corrects the ledger. Returns the last entry that was logged."""
    entries = []
    is_new_target = defenders and not table.target and _has_just_held(table)
    if attackers and table.origin:
        table.attackers = attackers
        fit_conquest(table)
        entries.append(ledger.correct(table, [Claim(table.origin, table.origin.holder, attackers)]))
    beaten = table.attackers == 1 and table.voidable is not None
    new_origin = attackers and not table.origin and (beaten or table.defenders == 0)
    if is_new_target:
        set_target(table, None)
    if defenders or new_origin:
        if not (table.origin or table.target or moving):
            table.must_move = 0  # with no ledger, the players' board is the only record of the move
        entries.append(leave_conquest(table, moving))
    if new_origin:
        set_origin(table, None)
    if attackers and not table.origin:
        table.attackers = attackers
    if defenders:
        table.defenders = defenders
        if table.target:
            claim = Claim(table.target, table.target.holder, defenders)
            entries.append(ledger.correct(table, [claim]))
    return next(filter(None, reversed(entries)), None)


def _has_just_held(table: Table) -> bool:
    """Whether the defence beat the last attack back, and nobody has changed that side since."""
    if not table.defenders or table.voidable is None or table.defence_changed > table.voidable:
        return False
    if table.attack_changed <= table.voidable:
        return table.attackers == 1
    return table.entries.filter(revision=table.voidable, event__after__attackers=1).exists()


def fit_conquest(table: Table) -> None:
    """After the origin's count was corrected, a waiting move in must still leave an army behind."""
    if table.must_move:
        table.must_move = min(table.must_move, table.battle.attackers - 1)
        if not table.must_move:
            message = _("You need at least 2 armies here: one moves in, and one stays.")
            raise Refusal(message, field="attackers")
