"""A campaign's resolved days."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from battles.models.campaign import Campaign


class Day(models.Model):
    """A resolved day, kept whole in the shapes of `formats.records`, even once rolled back."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="days")
    number = models.PositiveIntegerField(_("day"))
    resolved = models.DateTimeField(default=timezone.now)
    undone = models.BooleanField(default=False)
    record = models.JSONField()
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
