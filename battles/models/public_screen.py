"""The public screen's link, and the news that it shows."""

from django.db import models

from battles.models.campaign import Campaign
from battles.models.game import new_key

MAX_BULLETIN_LENGTH = 200  # more could not be read across a room


class PublicScreen(models.Model):
    """A campaign has none until somebody asks for its link."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="public_screen")
    secret = models.CharField(max_length=32, unique=True, default=new_key, editable=False)

    def __str__(self) -> str:
        return str(self.campaign)


class Bulletin(models.Model):
    """An item of news. A rumour that was passed over has one too, so that it is offered once."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="bulletins")
    day = models.PositiveIntegerField()
    battle = models.PositiveIntegerField(null=True)  # for a rumour: which of that day's, from 1
    text = models.CharField(max_length=MAX_BULLETIN_LENGTH, blank=True)
    is_up = models.BooleanField(default=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "day", "battle"], name="one_rumour_a_battle"
            )
        ]

    def __str__(self) -> str:
        return self.text
