from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from battles.models.game import Game
from battles.narration.campaign.terms import TERRAINS, choices
from battles.rules.campaign.limits import MAX_SIDE
from battles.rules.lengths import MAX_NAME_LENGTH

IS_A_CELL = Q(column__isnull=False, row__isnull=False, terrain__in=list(map(str, TERRAINS)))
IS_A_REGION = Q(column=None, row=None, terrain="", owner=None)


class Territory(models.Model):
    """A piece of ground: a cell of a campaign's map, or a named region at a dice table."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="territories")

    column = models.PositiveSmallIntegerField(null=True, blank=True)
    row = models.PositiveSmallIntegerField(null=True, blank=True)
    terrain = models.CharField(_("terrain"), max_length=9, choices=choices(TERRAINS), blank=True)
    owner = models.ForeignKey(
        "Faction", models.SET_NULL, null=True, blank=True, related_name="territories"
    )
    starting_owner = models.ForeignKey(
        "Faction", models.SET_NULL, null=True, blank=True, related_name="+"
    )

    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH, blank=True)
    holder = models.ForeignKey(
        "Player", models.SET_NULL, null=True, blank=True, related_name="territories"
    )
    armies = models.PositiveIntegerField(_("armies"), null=True, blank=True)

    class Meta:
        verbose_name = _("territory")
        verbose_name_plural = _("territories")
        constraints = [
            models.UniqueConstraint(fields=["game", "row", "column"], name="one_cell_a_place"),
            models.UniqueConstraint(
                fields=["game", "name"], condition=~Q(name=""), name="one_region_a_name"
            ),
            models.CheckConstraint(
                name="a_cell_or_a_region",
                condition=(IS_A_CELL & Q(column__lt=MAX_SIDE, row__lt=MAX_SIDE)) | IS_A_REGION,
            ),
        ]

    def __str__(self) -> str:
        return self.name or f"{self.column}, {self.row}"
