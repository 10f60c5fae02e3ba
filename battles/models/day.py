"""A campaign's resolved days. `services.campaign.storage.days` writes and reads them."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from battles.models.campaign import Campaign
from battles.models.faction import Faction


class Day(models.Model):
    """A resolved day. It stays when it is rolled back, as the next record may build on it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="days")
    number = models.PositiveIntegerField(_("day"))
    resolved = models.DateTimeField(default=timezone.now)
    undone = models.BooleanField(default=False)
    self_contained = models.BooleanField(default=True)  # its record needs no earlier one
    record = models.JSONField()  # a `formats.export.days.DayRecord`
    events = models.JSONField()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "number"],
                condition=models.Q(undone=False),
                name="a_day_passes_once",
            )
        ]

    def __str__(self) -> str:
        return str(self.number)


class FactionDay(models.Model):
    """One faction's part of a resolved day, so that reports and charts need not read it all.

    A rollback deletes it.
    """

    faction = models.ForeignKey(Faction, models.CASCADE, related_name="days")
    number = models.PositiveIntegerField(_("day"))
    cells = models.PositiveIntegerField()  # at dusk
    strength = models.PositiveBigIntegerField()  # its units' stored stats added up, at dusk
    events = models.JSONField()  # its own, and its battles with the enemy's names still in them
    foes = models.JSONField(null=True)  # a `rules.campaign.foes.Foe` for each enemy fought, if any

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["faction", "number"], name="one_part_a_faction_a_day")
        ]

    def __str__(self) -> str:
        return f"{self.faction} {self.number}"
