"""Phrases and Reveal (§6)."""

import secrets

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Table
from battles.rules.dice.log import Phrase, Reveal
from battles.rules.dice.sealed import stir
from battles.services.dice.tables import Change, Seen, changing, check_room, moment, record


def add_phrase(*, seen: Seen, phrase: str) -> Change:
    with changing(seen) as table:
        check_room(table)
        table.phrases = stir(table.phrases, phrase)
        return Change(table, record(table, Phrase(kind="phrase", at=moment(table), phrase=phrase)))


def reveal(*, seen: Seen) -> Change:
    """Put the secret in the log, and seal a new one. A full log still has room for this."""
    with changing(seen) as table:
        if _just_revealed(table):
            raise Refusal(_("Every roll so far is already revealed."), field="reveal")
        secret, table.secret, table.redrawn = table.secret, secrets.token_hex(32), table.revision
        event = Reveal(kind="reveal", at=moment(table), secret=secret, seal=table.seal)
        return Change(table, record(table, event))


def _just_revealed(table: Table) -> bool:
    latest = table.entries.order_by("revision").last()
    return latest is not None and latest.event["kind"] == "reveal"
