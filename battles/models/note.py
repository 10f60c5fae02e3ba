from django.db import models

from battles.models.campaign import Campaign
from battles.models.faction import Faction
from battles.rules.lengths import MAX_TEXT_LENGTH


class Topic(models.TextChoices):
    MESSAGE = "message"  # `text` is the GM's own
    COINS = "coins"  # `number` is the change
    UNIT = "unit"  # `text` is the name of a unit that the GM's correction touched
    ROLLED_BACK = "rolled-back"  # `day` is to be played again


class Note(models.Model):
    """A message from the GM, or news of what the GM did, for one faction or for all."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="notes")
    faction = models.ForeignKey(Faction, models.CASCADE, null=True, related_name="notes")
    day = models.PositiveIntegerField()
    topic = models.CharField(max_length=16, choices=Topic)
    text = models.CharField(max_length=MAX_TEXT_LENGTH, blank=True)
    number = models.BigIntegerField(default=0)
    correction = models.JSONField(null=True)  # a `Correction`; older notes about a unit have none
    withdrawn = models.BooleanField(default=False)  # a rollback undid what it tells of

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text
