from django.db import models
from django.utils.translation import gettext_lazy as _

from battles.models.faction import LONGEST_ADDRESS, Faction, new_secret
from battles.models.game import new_key
from battles.rules.lengths import MAX_NAME_LENGTH

MAX_GENERALS = 30  # in one faction, observers included


class General(models.Model):
    """Someone with a link of their own to a faction: a general, or an observer (§12).

    Each has their own `key`, and so their own address. That keeps their cookie, their waiting
    orders and their cached pages apart from everyone else's, even on one phone.
    """

    faction = models.ForeignKey(Faction, models.CASCADE, related_name="generals")
    number = models.PositiveIntegerField()  # what `Unit.general` holds; never given twice
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    observer = models.BooleanField(default=False)

    key = models.CharField(max_length=32, unique=True, default=new_key)  # opens nothing by itself
    secret = models.CharField(max_length=32, unique=True, default=new_secret)
    card_address = models.CharField(max_length=LONGEST_ADDRESS, blank=True, default="")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["faction", "number"], name="one_general_a_number"),
            models.UniqueConstraint(fields=["faction", "name"], name="one_general_a_name"),
        ]

    def __str__(self) -> str:
        return self.name
