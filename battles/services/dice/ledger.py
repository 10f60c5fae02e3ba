"""The ledger of named territories: each one's owner and armies. Every change to it is logged.

A side's armies and player are those of its territory, where the ledger knows them. Where it does
not, the side holds what the players chose, and the next roll enters that in the ledger.
"""

from collections.abc import Iterable
from typing import NamedTuple

from battles.models import Entry, Player, Table, Territory
from battles.rules.dice.log import Holding, LedgerChange, Set
from battles.services.dice.tables import check_room, moment, record


class Claim(NamedTuple):
    """What a territory is to hold from now on."""

    territory: Territory
    owner: Player | None
    armies: int | None


def correct(table: Table, claims: Iterable[Claim]) -> Entry | None:
    """Set counts and owners on purpose, and log those that differ."""
    corrections = []
    for claim in claims:
        territory, before = claim.territory, _holding(claim.territory)
        write(table, claim)
        if (after := _holding(territory)) != before:
            corrections.append(LedgerChange(territory=territory.name, before=before, after=after))
            if territory.pk in map(table.before_move.get, ["origin_id", "target_id"]):
                table.before_move = {}  # taking the move back would undo this too
    if not corrections:
        return None
    check_room(table)
    return record(table, Set(kind="set", at=moment(table), territories=corrections))


def enter_sides(table: Table) -> Entry | None:
    """Enter the armies and players that the sides show for their territories."""
    return correct(table, _claims_of_sides(table))


def follow_dice(table: Table) -> None:
    """Copy the sides' armies after a fight or a void, whose own entry accounts for the change."""
    for claim in _claims_of_sides(table):
        write(table, claim._replace(owner=claim.territory.holder))


def write(table: Table, claim: Claim) -> None:
    """The caller logs this change."""
    territory = claim.territory
    if (territory.holder, territory.armies) != (claim.owner, claim.armies):
        territory.holder, territory.armies = claim.owner, claim.armies
        territory.save(update_fields=["holder", "armies"])


def _claims_of_sides(table: Table) -> list[Claim]:
    claims = []
    if table.origin:
        claims.append(Claim(table.origin, table.attacker, table.attackers))
    if table.target and not table.moved_in:
        claims.append(Claim(table.target, table.defender, table.defenders))
    return claims


def _holding(territory: Territory) -> Holding:
    return Holding(owner=str(territory.holder or ""), armies=territory.armies or 0)
