from functools import cached_property
from typing import Self

from django.db import models
from django.db.models.functions import Coalesce
from django.utils.translation import gettext_lazy as _

from battles.models.table import Table
from battles.rules.dice.log import Event

BRIEF_ROLLS = 50


class Entries(models.QuerySet["Entry"]):
    def in_brief(self) -> Self:
        """Load each entry's `brief`, and leave the whole of a long blitz in the database."""
        brief = Coalesce("abridged", "event")
        return self.defer("event", "abridged").annotate(brief=brief)


class Entry(models.Model):
    """One line of a table's log. A blitz is one entry that holds all of its rolls.

    `event` is a `battles.rules.dice.log.Event`, and never changes. `voided` only repeats what a
    later entry says, so that a page of the log can be drawn without the next. `abridged` is a
    long blitz with only its last rolls, so that a page need not load thousands to show a few.
    """

    table = models.ForeignKey(
        Table, models.CASCADE, related_name="entries", db_index=False, verbose_name=_("dice table")
    )
    revision = models.PositiveBigIntegerField(_("revision"))
    event = models.JSONField()
    hash = models.CharField(_("hash"), max_length=64)
    voided = models.BooleanField(_("voided"), default=False)
    abridged = models.JSONField(null=True, editable=False)
    roll_count = models.PositiveIntegerField(_("rolls"), default=0)

    objects = Entries.as_manager()

    class Meta:
        verbose_name = _("dice log entry")
        verbose_name_plural = _("dice rolls")
        constraints = [
            models.UniqueConstraint(fields=["table", "revision"], name="one_entry_a_revision")
        ]
        # SQLite walks through all of a long `event` to reach a column that is stored after it.
        indexes = [models.Index(fields=["table", "revision", "roll_count"], name="rolls_an_entry")]

    def __str__(self) -> str:
        return self.hash[:12]

    @cached_property
    def brief(self) -> Event:
        """The event, with no more than the last `BRIEF_ROLLS` rolls of a blitz."""
        event: Event = self.abridged or self.event
        return event
