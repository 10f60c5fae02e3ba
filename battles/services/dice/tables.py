"""What every write at a dice table shares: the lock, the revision and the chained log."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from battles.errors import Refusal, Stale
from battles.models import Entry, Table, Territory
from battles.models.table import MAX_ENTRIES, MAX_ROLLS
from battles.rules.dice.log import Event
from battles.rules.dice.sealed import chain, seal_of
from battles.services.dice import table_rows


class Seen(NamedTuple):
    """A table as the sender of a write saw it.

    `revision` is None for a write that means the same whatever has happened since. `token` is
    the one in the form on `/`, whose table is stored by its first good write.
    """

    key: str
    revision: int | None
    token: str | None = None


class Change(NamedTuple):
    table: Table
    entry: Entry | None = None


def unopened(token: str) -> Table:
    """The table that a token stands for, not stored. Only the server can work out its secret."""
    key, secret = (
        salted_hmac(f"riskweb.table.{use}", token, algorithm="sha256").hexdigest()
        for use in ("key", "secret")
    )
    seal = seal_of(secret)
    return Table(
        key=key[:32], secret=secret, first_seal=seal, last_hash=seal, attackers=5, defenders=3
    )


@contextmanager
def changing(seen: Seen) -> Iterator[Table]:
    """Lock the table, refuse a stale write, raise the revision, and save what was changed."""
    with transaction.atomic():
        if seen.token:
            _open(seen.token)
        table = table_rows.lock(seen.key)
        if seen.revision not in (None, table.revision):
            raise Stale(_("The table had just changed, so nothing was done. Look, and try again."))
        before = table_rows.columns(table)
        table.revision += 1
        table.changed = timezone.now()
        yield table
        table_rows.save_changes(table, before)
        _remember(table.origin_id, armies=table.attackers, holder=table.attacker_id)
        if not table.moved_in:
            _remember(table.target_id, armies=table.defenders, holder=table.defender_id)


def _open(token: str) -> None:
    table = unopened(token)
    Table.objects.get_or_create(key=table.key, defaults=table_rows.columns(table))


def _remember(territory: int | None, *, armies: int | None, holder: int | None) -> None:
    if territory:
        Territory.objects.filter(pk=territory).update(armies=armies, holder=holder)


def moment(table: Table) -> str:
    return table.changed.strftime("%Y-%m-%dT%H:%M:%SZ")


def record(table: Table, event: Event) -> Entry:
    table.last_hash = chain(table.last_hash, event)
    table.entry_count += 1
    entry = Entry(table_id=table.pk, revision=table.revision, event=event, hash=table.last_hash)
    table_rows.insert(entry)
    return entry


def check_room(table: Table) -> None:
    if table.entry_count >= MAX_ENTRIES or table.roll_count >= MAX_ROLLS:
        raise Refusal(_("This table’s log is full. Start a new table."))


def idle(since: datetime) -> QuerySet[Table]:
    return Table.objects.filter(changed__lt=since)


def prune(*, idle_since: datetime) -> int:
    """Remove the idle tables, and count them. A transaction each, so that play goes on."""
    removed = 0
    for key in list(idle(idle_since).values_list("key", flat=True)):
        with transaction.atomic():
            for table in idle(idle_since).select_for_update().filter(key=key):
                table.delete()
                removed += 1
    return removed
