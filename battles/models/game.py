import secrets

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from battles.rules.lengths import MAX_NAME_LENGTH


def new_key() -> str:
    """128 random bits, fit for an address and for a command line."""
    return secrets.token_hex(16)


class Game(models.Model):
    """What a dice table and a campaign have in common.

    A write names the `revision` that its sender saw; the service locks this row and compares.
    """

    key = models.CharField(_("key"), max_length=32, unique=True, default=new_key, editable=False)
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH, blank=True)
    revision = models.PositiveBigIntegerField(_("revision"), default=0, editable=False)
    created = models.DateTimeField(_("created"), default=timezone.now, editable=False)
    changed = models.DateTimeField(
        _("changed"), default=timezone.now, editable=False, db_index=True
    )

    class Meta:
        verbose_name = _("game")
        verbose_name_plural = _("games")

    def __str__(self) -> str:
        return self.name or self.key[:6]
