from django.db import models

from battles.models.campaign import Campaign
from battles.models.faction import Faction
from battles.rules.lengths import MAX_NAME_LENGTH, MAX_TEXT_LENGTH


class Topic(models.TextChoices):
    MESSAGE = "message"  # `text` is the GM's own
    COINS = "coins"  # `number` is the change
    UNIT = "unit"  # `text` is the name of a unit that the GM's correction touched
    ROLLED_BACK = "rolled-back"  # `day` is to be played again
    TO_GM = "to-gm"  # `faction` wrote `text` to the GM
    LETTER = "letter"  # `other` wrote `text`; `number` counts its letters of the day to `faction`
    GIFT = "gift"  # `other` gave `number` coins
    OFFER = "offer"  # `other` offered the treaty `text`; `number` counts its offers to `faction`
    TREATY = "treaty"  # the GM set the treaty with `other` to `text`
    STORY = "story"  # `text` is the GM's line about a live event
    BOON = "boon"  # `text` names it and its units; `number` is its last day
    BOON_ENDED = "boon-ended"  # early, by the GM; `text` as for BOON
    CELLS_GAINED = "cells-gained"  # by a handover, like the next three; `text` lists them
    CELLS_LOST = "cells-lost"
    UNITS_GAINED = "units-gained"
    UNITS_LOST = "units-lost"


class Note(models.Model):
    """A message, or news of something that was done at once, for one faction or for all."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="notes")
    faction = models.ForeignKey(Faction, models.CASCADE, null=True, related_name="notes")
    day = models.PositiveIntegerField()
    topic = models.CharField(max_length=16, choices=Topic)
    text = models.CharField(max_length=MAX_TEXT_LENGTH, blank=True)
    number = models.BigIntegerField(default=0)
    correction = models.JSONField(null=True)  # a `Correction`; older notes about a unit have none
    withdrawn = models.BooleanField(default=False)  # a rollback undid what it tells of
    other = models.ForeignKey(Faction, models.CASCADE, null=True, related_name="notes_to_others")
    signed = models.CharField(max_length=MAX_NAME_LENGTH, blank=True, default="")  # by a general
    settled = models.BooleanField(default=False)  # a message that no longer waits for its reader

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text
