"""Today's orders. Those of past days are kept in `Day`."""

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from battles.models.faction import Faction
from battles.models.territory import Territory
from battles.models.unit import VirtualUnit
from battles.rules.campaign.orders import Means, Retreat
from battles.rules.campaign.units import Kind, Stat
from battles.rules.lengths import MAX_KEY_LENGTH, MAX_NAME_LENGTH, MAX_TEXT_LENGTH


class Order(models.Model):
    """A unit's march or retreat."""

    unit = models.OneToOneField(VirtualUnit, models.CASCADE, related_name="order")
    route = models.JSONField()  # [column, row] for each step
    retreat = models.CharField(max_length=16, blank=True)

    class Meta:
        verbose_name = _("order")
        verbose_name_plural = _("orders")
        constraints = [
            models.CheckConstraint(
                name="a_march_or_a_retreat", condition=Q(retreat__in=["", *map(str, Retreat)])
            ),
            models.CheckConstraint(name="a_route_has_a_step", condition=~Q(route=[])),
        ]

    def __str__(self) -> str:
        return str(self.unit)


IMPROVES = Q(unit__isnull=False, stat__in=list(map(str, Stat)), points__gte=1, territory=None)
RAISES = Q(unit=None, kind__in=list(map(str, Kind)), territory__isnull=False)


class Purchase(models.Model):
    """An improvement of a `unit`, or the raising of a new one on a `territory`."""

    faction = models.ForeignKey(Faction, models.CASCADE, related_name="purchases")
    number = models.PositiveIntegerField()

    unit = models.ForeignKey(VirtualUnit, models.CASCADE, null=True, related_name="improvements")
    stat = models.CharField(max_length=8, blank=True)
    points = models.PositiveSmallIntegerField(default=1)
    means = models.CharField(max_length=16, default=Means.COINS.value)
    deed = models.CharField(max_length=MAX_TEXT_LENGTH, blank=True)
    approved = models.BooleanField(null=True)
    points_asked = models.PositiveSmallIntegerField(null=True)  # once the GM has set `points`

    territory = models.ForeignKey(Territory, models.CASCADE, null=True, related_name="+")
    key = models.CharField(max_length=MAX_KEY_LENGTH, blank=True)
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    kind = models.CharField(max_length=8, blank=True)

    class Meta:
        ordering = ["pk"]  # the order of asking
        constraints = [
            models.UniqueConstraint(fields=["faction", "number"], name="one_purchase_a_number"),
            models.CheckConstraint(name="improves_or_raises", condition=IMPROVES | RAISES),
        ]

    def __str__(self) -> str:
        return f"{self.faction} {self.number}"
