from django.db import models

from battles.models.faction import Faction
from battles.models.territory import Territory


class Sighting(models.Model):
    """A cell as a faction last saw it."""

    faction = models.ForeignKey(Faction, models.CASCADE, related_name="sightings")
    territory = models.ForeignKey(Territory, models.CASCADE, related_name="+")
    day = models.PositiveIntegerField()
    owner = models.ForeignKey(Faction, models.CASCADE, null=True, related_name="+")
    units = models.JSONField(null=True)  # [faction's mark, kind] for each

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["faction", "territory"], name="one_sighting_a_cell")
        ]

    def __str__(self) -> str:
        return f"{self.faction}: {self.territory}"
