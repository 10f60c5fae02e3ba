"""The secret behind a table's dice: stirring in a phrase, revealing it, and sealing a new one."""

import secrets

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Entry, Table
from battles.rules.dice.log import Phrase, Reveal
from battles.rules.dice.sealed import stir
from battles.services.dice import tables
from battles.services.dice.tables import Change, Seen, changing, check_room, moment, record
from battles.services.revisions import past_any


def add_phrase(*, seen: Seen, phrase: str) -> Change:
    with changing(seen) as table:
        check_room(table)
        table.phrases = stir(table.phrases, phrase)
        return Change(table, record(table, Phrase(kind="phrase", at=moment(table), phrase=phrase)))


def reveal(*, seen: Seen) -> Change:
    """Put the secret in the log, and seal a new one. A full log still has room for this."""
    with changing(seen) as table:
        if table.entries.filter(revision=table.last_logged, event__kind="reveal").exists():
            raise Refusal(_("Every roll so far is already revealed."), field="reveal")
        return Change(table, _replace_secret(table))


def reseal_all() -> int:
    """Give every table new dice after a restore, and count the tables.

    A restored secret may have been used, or revealed, since the backup was made. So each is
    revealed now, which keeps the log checkable, and every form from before becomes stale.
    """
    tables.withdraw_forms()
    keys = list(Table.objects.values_list("key", flat=True))
    for key in keys:
        with changing(Seen(key, None)) as table:
            tables.start_at(table, past_any(table.revision))
            _replace_secret(table)
    return len(keys)


def _replace_secret(table: Table) -> Entry:
    secret, table.secret, table.redrawn = table.secret, secrets.token_hex(32), table.revision
    return record(table, Reveal(kind="reveal", at=moment(table), secret=secret, seal=table.seal))
