from django.db import models
from django.utils.translation import gettext_lazy as _

from battles.models.game import MAX_NAME_LENGTH, Game


class Territory(models.Model):
    """A piece of ground: a cell of a campaign's map, or a named region at a dice table."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="territories")

    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH, blank=True)
    holder = models.ForeignKey(
        "Player", models.SET_NULL, null=True, blank=True, related_name="territories"
    )
    armies = models.PositiveIntegerField(_("armies"), null=True, blank=True)

    class Meta:
        verbose_name = _("territory")
        verbose_name_plural = _("territories")
        constraints = [
            models.UniqueConstraint(
                fields=["game", "name"], condition=~models.Q(name=""), name="one_region_a_name"
            ),
        ]

    def __str__(self) -> str:
        return self.name
