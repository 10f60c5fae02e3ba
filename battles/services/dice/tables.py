"""What every write at a dice table shares: the lock, the revision and the chained log."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from battles.errors import Refusal, Stale
from battles.models import Entry, Reseal, Table
from battles.models.entry import BRIEF_ROLLS
from battles.models.table import MAX_ENTRIES, MAX_ROLLS
from battles.rules.dice.log import Event, Names, is_fight, version_needed
from battles.rules.dice.roll import Side
from battles.rules.dice.sealed import chain, seal_of
from battles.services.revisions import past_any

ATTACK = {"attackers", "attack_choice", "attack_markers", "attacker_id", "origin_id"}
DEFENCE = {"defenders", "defence_choice", "defence_markers", "defender_id", "target_id"}
REDRAWING = {  # a page follows counts and dice by itself, but is drawn anew when these change
    *("attack_markers", "attacker_id", "origin_id"),
    *("defence_markers", "defender_id", "target_id"),
}


class Seen(NamedTuple):
    """A table as the sender of a write saw it.

    `revision` is None for a write that means the same whatever has happened since. `token` is
    the one in the form on `/`, whose table is stored by its first good write.
    """

    key: str
    revision: int | None
    token: str | None = None


class Change(NamedTuple):
    """The table after a write, and the last entry that the write logged."""

    table: Table
    entry: Entry | None = None


def unopened(token: str) -> Table:
    """The table that a token stands for, not stored. Only the server can work out its secret."""
    reseal = Reseal.objects.order_by("revision").last() or Reseal(salt="", revision=0)
    key = salted_hmac("riskweb.table.key", token, algorithm="sha256").hexdigest()[:32]
    secret = salted_hmac(f"riskweb.table.secret{reseal.salt}", token, algorithm="sha256")
    table = Table(key=key, secret=secret.hexdigest(), attackers=5, defenders=3)
    table.first_seal = table.last_hash = seal_of(table.secret)
    start_at(table, reseal.revision)
    return table


def start_at(table: Table, revision: int) -> None:
    """Make every write that names an earlier revision stale."""
    table.revision = table.redrawn = table.last_rolled = revision
    table.attack_changed = table.defence_changed = revision


def withdraw_forms() -> None:
    """Refuse the forms on `/` that are out now. One whose table is gone would replay its dice."""
    latest = Reseal.objects.order_by("revision").last()
    Reseal.objects.create(revision=past_any(latest.revision if latest else 0))


def any_change(table: Table) -> int:
    return table.revision


def change_to(*sides: Side) -> Callable[[Table], int]:
    return lambda table: max([table.last_rolled, *(getattr(table, f"{s}_changed") for s in sides)])


@contextmanager
def changing(
    seen: Seen, *, stale_after: Callable[[Table], int] = any_change, rolling: bool = False
) -> Iterator[Table]:
    """Lock the table, refuse a stale write, raise the revision, and save what was changed.

    `stale_after` gives the revision of the latest change that the sender must have seen. A sender
    who is `rolling` is not told to try again if another phone has made the roll.
    """
    with transaction.atomic():
        if seen.token:
            blank = unopened(seen.token)
            Table.objects.get_or_create(key=blank.key, defaults=blank.columns())
        table = Table.objects.select_for_update().get(key=seen.key)
        if seen.revision is not None and not stale_after(table) <= seen.revision <= table.revision:
            if rolling and seen.revision < table.last_logged == table.voidable:
                raise Stale(_("Another phone rolled first. This is that roll."))
            raise Stale(_("The table had just changed, so nothing was done. Look, and try again."))
        before = table.columns()
        table.revision += 1
        table.changed = timezone.now()
        yield table
        changed = _changed(table, before)
        if changed & ATTACK:
            table.attack_changed = table.revision
        if changed & DEFENCE:
            table.defence_changed = table.revision
        if changed & REDRAWING or "redrawn" in changed:
            table.redrawn = table.revision
        table.save(update_fields=_changed(table, before))


def _changed(table: Table, before: dict[str, object]) -> set[str]:
    return {name for name, value in table.columns().items() if value != before[name]}


def moment(table: Table) -> str:
    return table.changed.strftime("%Y-%m-%dT%H:%M:%SZ")


def names_at(table: Table) -> Names:
    return Names(
        attacker=str(table.attacker or ""),
        defender=str(table.defender or ""),
        origin=str(table.origin or ""),
        target=str(table.target or ""),
    )


def record(table: Table, event: Event) -> Entry:
    """Add to the log. Each entry has a revision of its own, so a write may use up several."""
    if table.last_logged == table.revision:
        table.revision += 1
    table.last_logged = table.revision
    table.last_hash = chain(table.last_hash, event)
    table.entry_count += 1
    table.log_version = max(table.log_version, version_needed(event))
    rolls = event["rolls"] if is_fight(event) else []
    return table.entries.create(
        revision=table.revision,
        event=event,
        hash=table.last_hash,
        roll_count=len(rolls),
        abridged={**event, "rolls": rolls[-BRIEF_ROLLS:]} if len(rolls) > BRIEF_ROLLS else None,
    )


def check_room(table: Table) -> None:
    if table.entry_count >= MAX_ENTRIES or table.roll_count >= MAX_ROLLS:
        raise Refusal(_("This table’s log is full. Start a new table."))


def idle(since: datetime) -> QuerySet[Table]:
    return Table.objects.filter(changed__lt=since)


def prune(*, idle_since: datetime) -> int:
    """Remove the idle tables, and count them. A transaction each, so that play goes on."""
    keys = list(idle(idle_since).values_list("key", flat=True))
    if keys:
        withdraw_forms()
    removed = 0
    for key in keys:
        with transaction.atomic():
            for table in idle(idle_since).select_for_update().filter(key=key):
                table.delete()
                removed += 1
    return removed
