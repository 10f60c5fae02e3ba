"""A table's optional parts: its edition, its players and its named territories."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db.models import Manager, Model
from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Entry, Table, Territory
from battles.models.table import MAX_PLAYERS, MAX_TERRITORIES
from battles.rules.dice.editions import EDITIONS, Edition, edition_with
from battles.rules.dice.roll import CLASSIC, Options
from battles.services.dice import ledger, sides
from battles.services.dice.conquest import leave_conquest
from battles.services.dice.counts import fit_conquest
from battles.services.dice.ledger import Claim
from battles.services.dice.tables import Change, Seen, change_to, changing

M = TypeVar("M", bound=Model)

CLEARED = 0  # in place of an id: no territory, or no player


@contextmanager
def _rearranging(seen: Seen) -> Iterator[Table]:
    with changing(seen) as table:
        table.redrawn = table.revision
        yield table


def set_edition(
    *, seen: Seen, options: Options | None = None, edition: str | None = None
) -> Change:
    """`options` count for the players' own edition. Given alone, they pick the edition too."""
    options = options or CLASSIC
    edition = Edition(edition or edition_with(options))
    with _rearranging(seen) as table:
        if edition != table.edition:
            table.attack_markers, table.defence_markers = {}, {}
            table.before_conquest, table.before_move = {}, {}
        table.edition = edition.value
        table.edition_options = options if edition is Edition.OWN else EDITIONS[edition].always
    return Change(table)


def add_player(*, seen: Seen, name: str, colour: str = "") -> Change:
    """A name that is already at the table only gets the new colour."""
    with _rearranging(seen) as table:
        known = {player.name.casefold(): player.name for player in table.players.all()}
        name = known.setdefault(name.casefold(), name)
        if len(known) > MAX_PLAYERS:
            message = _("A table has room for %(most)s players.") % {"most": MAX_PLAYERS}
            raise Refusal(message, field="name")
        table.players.update_or_create(name=name, defaults={"colour": colour})
    return Change(table)


def add_territories(*, seen: Seen, names: Iterable[str]) -> Change:
    """Names that the table already has are passed over."""
    with _rearranging(seen) as table:
        known = {territory.name.casefold() for territory in table.territories.all()}
        new = {name.casefold(): name for name in names if name.casefold() not in known}
        if len(known) + len(new) > MAX_TERRITORIES:
            message = _("A table has room for %(most)s territories.") % {"most": MAX_TERRITORIES}
            raise Refusal(message, field="names")
        Territory.objects.bulk_create(Territory(game=table, name=name) for name in new.values())
    return Change(table)


def remove(*, seen: Seen, player: int | None = None, territory: int | None = None) -> Change:
    """The log keeps the name, and says what left the ledger. The battle keeps its armies."""
    with _rearranging(seen) as table:
        held = table.territories.filter(holder=player or 0).exclude(pk=territory or 0)
        removed = table.territories.filter(pk=territory or 0)
        claims = [Claim(each, None, each.armies) for each in held.select_related("holder")]
        entry = ledger.correct(table, claims + [Claim(each, None, None) for each in removed])
        table.players.filter(pk=player or 0).delete()
        removed.delete()
        table.refresh_from_db(fields=["attacker", "defender", "origin", "target"])
        table.before_move = {}  # it may name what is gone
    return Change(table, entry)


def set_territory(
    *, seen: Seen, territory: int, armies: int | None = None, owner: int | None = None
) -> Change:
    """Set a territory's count or owner on purpose. A side that stands there follows."""
    with changing(seen) as table:
        if (row := _among(table.territories, territory)) is None:
            raise Refusal(_("That territory is no longer at this table."))
        if row.pk == table.target_id and table.defenders == 0:
            leave_conquest(table)
            row.refresh_from_db()
        player = row.holder if owner is None else _among(table.players, owner)
        entry = ledger.correct(table, [Claim(row, player, armies or row.armies)])
        if row.pk == table.origin_id:
            table.origin, table.attackers = row, armies or table.attackers
            table.attacker = table.attacker if owner is None else player
            fit_conquest(table)
        if row.pk == table.target_id:
            table.target, table.defenders = row, armies or table.defenders
            table.defender = table.defender if owner is None else player
        return Change(table, entry)


def pick(
    *,
    seen: Seen,
    origin: int | None = None,
    target: int | None = None,
    attacker: int | None = None,
    defender: int | None = None,
    moving: int | None = None,
) -> Change:
    """Say where the next battle is, or who fights it. What is left out stays as it is.

    It is stale only if dice were rolled meanwhile, so a quick second pick is not lost.
    """
    with changing(seen, stale_after=change_to()) as table:
        return Change(table, _pick(table, origin, target, attacker, defender, moving))


def choose(
    *,
    seen: Seen,
    attacker: int | None = None,
    defender: int | None = None,
    origin: int | None = None,
    target: int | None = None,
    moving: int | None = None,
) -> Change:
    """As `pick`, for a form that sends all four choices. One that is left out is cleared."""
    with changing(seen) as table:
        sent = origin, target, attacker, defender
        shown = table.origin_id, table.target_id, table.attacker_id, table.defender_id
        origin, target, attacker, defender = (
            None if new == old else new or CLEARED for new, old in zip(sent, shown, strict=True)
        )
        return Change(table, _pick(table, origin, target, attacker, defender, moving))


def _pick(
    table: Table,
    origin: int | None,
    target: int | None,
    attacker: int | None,
    defender: int | None,
    moving: int | None,
) -> Entry | None:
    if (origin, target, attacker, defender) == (None, None, None, None):
        return None
    pressing_on = table.defenders == 0 and origin and origin == table.target_id
    markers, entry = table.attack_markers, leave_conquest(table, moving)
    _pick_players(table, attacker, defender)
    if origin and origin == table.target_id:
        sides.swap(table)
    elif origin is not None and (origin or None) != table.origin_id:
        sides.set_origin(table, _among(table.territories, origin))
    if pressing_on:
        table.attack_markers = markers
    if target and target == table.origin_id:
        raise Refusal(_("A territory cannot attack itself."))
    if target is not None and (target or None) != table.target_id:
        sides.set_target(table, _among(table.territories, target))
    owns_target = table.target and table.target.holder_id
    if defender is None and table.defender_id == table.attacker_id and not owns_target:
        table.defender = None  # the last battle's defender is now the attacker
    return entry


def _pick_players(table: Table, attacker: int | None, defender: int | None) -> None:
    """A side leaves its territory if the player who was picked does not own it."""
    if attacker is not None:
        table.attacker = _among(table.players, attacker)
        if table.origin and table.origin.holder not in (None, table.attacker):
            sides.set_origin(table, None)
    if defender is not None:
        table.defender = _among(table.players, defender)
        if table.target and table.target.holder not in (None, table.defender):
            sides.set_target(table, None)


def _among(rows: Manager[M], pk: int | None) -> M | None:
    return rows.filter(pk=pk).first() if pk else None
