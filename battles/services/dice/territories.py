"""What a table may have and need not: players, named territories, another edition's options."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db.models import Manager, Model
from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Table, Territory
from battles.models.table import MAX_PLAYERS, MAX_TERRITORIES
from battles.rules.dice.roll import Options
from battles.services.dice.conquest import leave_conquest, set_origin, set_target
from battles.services.dice.tables import Change, Seen, changing

M = TypeVar("M", bound=Model)


@contextmanager
def _rearranging(seen: Seen) -> Iterator[Table]:
    with changing(seen) as table:
        table.redrawn = table.revision
        yield table


def set_edition(*, seen: Seen, options: Options) -> None:
    with _rearranging(seen) as table:
        table.most_defence_dice = options.defence_dice
        table.defence_bonus = options.defence_bonus
        table.attack_bonus = options.attack_bonus
        table.ties_to_attacker = options.ties_to_attacker


def add_player(*, seen: Seen, name: str, colour: str = "") -> None:
    """A name that is already at the table only gets the new colour."""
    with _rearranging(seen) as table:
        known = {player.name.casefold(): player.name for player in table.players.all()}
        name = known.setdefault(name.casefold(), name)
        if len(known) > MAX_PLAYERS:
            message = _("A table has room for %(most)s players.") % {"most": MAX_PLAYERS}
            raise Refusal(message, field="name")
        table.players.update_or_create(name=name, defaults={"colour": colour})


def add_territories(*, seen: Seen, names: Iterable[str]) -> None:
    """Names that the table already has are passed over."""
    with _rearranging(seen) as table:
        known = {territory.name.casefold() for territory in table.territories.all()}
        new = {name.casefold(): name for name in names if name.casefold() not in known}
        if len(known) + len(new) > MAX_TERRITORIES:
            message = _("A table has room for %(most)s territories.") % {"most": MAX_TERRITORIES}
            raise Refusal(message, field="names")
        Territory.objects.bulk_create(Territory(game=table, name=name) for name in new.values())


def remove(*, seen: Seen, player: int | None = None, territory: int | None = None) -> None:
    """The log keeps the name, and the battle its armies."""
    with _rearranging(seen) as table:
        table.players.filter(pk=player or 0).delete()
        table.territories.filter(pk=territory or 0).delete()
        table.refresh_from_db(fields=["attacker", "defender", "origin", "target"])


def choose(
    *,
    seen: Seen,
    attacker: int | None = None,
    defender: int | None = None,
    origin: int | None = None,
    target: int | None = None,
) -> Change:
    """Say who fights, and where. A territory brings the holder and the armies it remembers."""
    with _rearranging(seen) as table:
        if origin and origin == target and table.defenders != 0:
            raise Refusal(_("A territory cannot attack itself."))
        new_attacker, new_defender = attacker != table.attacker_id, defender != table.defender_id
        new_origin, new_target = origin != table.origin_id, target != table.target_id
        if new_origin or new_target:
            leave_conquest(table)
        if new_origin:
            set_origin(table, _among(table.territories, origin))
        if new_target and not (target and target == origin):
            set_target(table, _among(table.territories, target))
        if new_attacker:
            table.attacker = _among(table.players, attacker)
        if new_defender:
            table.defender = _among(table.players, defender)
    return Change(table)


def _among(rows: Manager[M], pk: int | None) -> M | None:
    return rows.filter(pk=pk).first() if pk else None
