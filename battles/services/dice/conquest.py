"""Between battles: moving in, pressing on, and a new origin or target (§2)."""

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Table, Territory
from battles.narration.dice import instructions
from battles.rules.dice.battle import ALL_DICE
from battles.rules.dice.log import Move
from battles.services.dice.tables import Change, Seen, changing, moment, record


def move_in(*, seen: Seen, armies: int | None = None) -> Change:
    with changing(seen) as table:
        if not (conquest := table.conquest):
            raise Refusal(_("No territory is waiting for armies to move in."))
        armies = conquest.usual if armies is None else armies
        if not conquest.least <= armies <= conquest.most:
            raise Refusal(instructions.move_in(conquest), field="armies")
        stayed = _occupy(table, armies)
        event = Move(kind="move", at=moment(table), moved=armies, stayed=stayed)
        return Change(table, record(table, event))


def press_on(*, seen: Seen) -> Change:
    """The armies that just moved in are the new origin."""
    with changing(seen) as table:
        if not (armies := table.moved_in):
            raise Refusal(_("Move into a territory first, then press on from it."))
        taken = table.target
        leave_conquest(table)
        set_origin(table, taken)
        table.attackers = armies
    return Change(table)


def new_origin(*, seen: Seen) -> Change:
    with changing(seen) as table:
        leave_conquest(table)
        set_origin(table, None)
    return Change(table)


def new_target(*, seen: Seen) -> Change:
    with changing(seen) as table:
        leave_conquest(table)
        set_target(table, None)
    return Change(table)


def set_origin(table: Table, territory: Territory | None) -> None:
    if territory or table.origin_id:
        _change_ground(table)
    table.attackers = _armies_in(territory, unnamed=None if table.origin_id else table.attackers)
    table.origin, table.attack_choice = territory, ALL_DICE
    if territory and territory.holder_id:
        table.attacker_id = territory.holder_id


def set_target(table: Table, territory: Territory | None) -> None:
    if territory or table.target_id:
        _change_ground(table)
    table.defenders = _armies_in(territory, unnamed=None if table.target_id else table.defenders)
    table.target, table.defence_choice = territory, ALL_DICE
    if territory:
        table.defender_id = territory.holder_id


def _armies_in(territory: Territory | None, *, unnamed: int | None) -> int | None:
    """What it last held. One that is new to the table names the armies that were already set."""
    return (territory.armies or unnamed or None) if territory else None


def leave_conquest(table: Table) -> None:
    """Turn to another battle. A named territory that was taken is never left empty."""
    if table.defenders != 0:
        return
    if table.target_id and (conquest := table.conquest):
        _occupy(table, conquest.usual)
    table.must_move = table.moved_in = 0
    set_target(table, None)


def _occupy(table: Table, armies: int) -> int:
    stayed = table.battle.attackers - armies
    table.attackers, table.must_move, table.moved_in, table.voidable = stayed, 0, armies, None
    Territory.objects.filter(pk=table.origin_id or 0).update(armies=stayed)
    Territory.objects.filter(pk=table.target_id or 0).update(armies=armies, holder=table.attacker)
    return stayed


def _change_ground(table: Table) -> None:
    """A void would now restore the armies to the wrong territory."""
    table.voidable, table.redrawn = None, table.revision
