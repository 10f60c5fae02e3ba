from django.db import models
from django.utils.translation import gettext_lazy as _

from battles.models.table import Table


class Entry(models.Model):
    """One line of a table's log. A blitz is one entry that holds all of its rolls.

    `event` is a `battles.rules.dice.log.Event`, and never changes. `voided` only repeats what a
    later entry says, so that a page of the log can be drawn without the next.
    """

    table = models.ForeignKey(
        Table, models.CASCADE, related_name="entries", db_index=False, verbose_name=_("dice table")
    )
    revision = models.PositiveIntegerField(_("revision"))
    event = models.JSONField()
    hash = models.CharField(_("hash"), max_length=64)
    voided = models.BooleanField(_("voided"), default=False)

    class Meta:
        verbose_name = _("dice log entry")
        verbose_name_plural = _("dice rolls")
        constraints = [
            models.UniqueConstraint(fields=["table", "revision"], name="one_entry_a_revision")
        ]

    def __str__(self) -> str:
        return self.hash[:12]
