from django.db import models
from django.utils.translation import gettext_lazy as _

from battles.models.game import MAX_NAME_LENGTH, Game


class Table(Game):
    """A dice table."""

    class Meta:
        verbose_name = _("dice table")
        verbose_name_plural = _("dice tables")


class Player(models.Model):
    """Someone at a dice table who chose to give a name."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="players")
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)

    def __str__(self) -> str:
        return self.name
