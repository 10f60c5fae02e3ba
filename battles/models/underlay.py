from django.db import models

from battles.models.campaign import Campaign


class Underlay(models.Model):
    """The GM's picture of the world, which lies under every map of the campaign.

    The key in its address is `Campaign.underlay_key`, so a page can show it without a query.
    """

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="+")
    webp = models.BinaryField()
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"{self.width} × {self.height}"
