"""Turning one side of the battle to another territory. None of this changes the ledger."""

from battles.models import Table, Territory
from battles.rules.dice.battle import ALL_DICE


def set_origin(table: Table, territory: Territory | None) -> None:
    if territory or table.origin_id:
        _forbid_void(table)
    if table.origin_id or not territory:  # naming the side's territory is not leaving it
        table.attack_markers = {}
    table.attackers = _armies_in(territory, table.origin, shown=table.attackers)
    table.origin, table.attack_choice = territory, ALL_DICE
    if territory and territory.holder:
        table.attacker = territory.holder


def set_target(table: Table, territory: Territory | None) -> None:
    if territory or table.target_id:
        _forbid_void(table)
    if table.target_id or not territory:
        table.defence_markers = {}
    table.defenders = _armies_in(territory, table.target, shown=table.defenders)
    table.target, table.defence_choice = territory, ALL_DICE
    if territory and territory.holder:
        table.defender = territory.holder


def swap(table: Table) -> None:
    """A counter-attack: the sides change places, and lose their markers and choices of dice."""
    _forbid_void(table)
    table.origin, table.target = table.target, table.origin
    table.attacker, table.defender = table.defender, table.attacker
    table.attackers, table.defenders = table.defenders, table.attackers
    table.attack_markers, table.defence_markers = {}, {}
    table.attack_choice = table.defence_choice = ALL_DICE


def _armies_in(new: Territory | None, old: Territory | None, *, shown: int | None) -> int | None:
    """What the ledger says. Failing that, the count shown stays, unless it was another's."""
    if new is None:
        return None
    return new.armies or (None if old and old.armies else shown)


def _forbid_void(table: Table) -> None:
    """A void would now restore the armies to the wrong territory."""
    table.voidable = None
