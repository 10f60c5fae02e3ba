from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from battles.models.campaign import Campaign
from battles.models.faction import Faction
from battles.models.territory import Territory
from battles.narration.campaign.terms import KINDS, STATS, choices
from battles.rules.campaign.limits import MAX_PENALTY
from battles.rules.campaign.units import Kind, Stat, Stats
from battles.rules.lengths import MAX_KEY_LENGTH, MAX_NAME_LENGTH, MAX_TEXT_LENGTH

IS_A_FORT = Q(kind=Kind.FORT.value)
IS_MOBILE = Q(kind__in=[kind.value for kind in Kind if kind.mobile])


class VirtualUnit(models.Model):
    """A living unit.

    Before day 1 it is not `deployed`: it may have no cell yet, or one that another faction has
    chosen too, as refusing that choice would betray the other.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="units")
    faction = models.ForeignKey(Faction, models.CASCADE, related_name="units")
    key = models.CharField(max_length=MAX_KEY_LENGTH)  # its id in the rules
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    kind = models.CharField(_("kind"), max_length=8, choices=choices(KINDS))
    age = models.PositiveIntegerField(default=0)  # lower is older

    territory = models.ForeignKey(
        Territory, models.SET_NULL, null=True, blank=True, related_name="units"
    )
    deployed = models.BooleanField(default=False)

    attack = models.PositiveIntegerField(STATS[Stat.ATTACK])
    defence = models.PositiveIntegerField(STATS[Stat.DEFENCE])
    speed = models.PositiveIntegerField(STATS[Stat.SPEED])
    recon = models.PositiveIntegerField(STATS[Stat.RECON])
    wounded = models.PositiveIntegerField(_("wounded"), default=0)
    fought = models.BooleanField(default=False)
    casualties = models.PositiveIntegerField(default=0)
    scouted = models.JSONField(default=list)
    boons = models.JSONField(default=list)
    general = models.PositiveIntegerField(null=True, blank=True)  # by its faction's own count

    disbanding = models.BooleanField(default=False)
    penalty = models.PositiveSmallIntegerField(_("penalty"), null=True, blank=True)
    penalty_reason = models.CharField(_("reason"), max_length=MAX_TEXT_LENGTH, blank=True)

    class Meta:
        verbose_name = _("unit")
        verbose_name_plural = _("units")
        ordering = ["age", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "key"], name="one_unit_a_key"),
            models.UniqueConstraint(
                fields=["territory"],
                condition=IS_MOBILE & Q(deployed=True),
                name="one_mobile_a_cell",
            ),
            models.UniqueConstraint(
                fields=["territory"], condition=IS_A_FORT & Q(deployed=True), name="one_fort_a_cell"
            ),
            models.CheckConstraint(
                name="stats_at_least_the_least",
                condition=IS_A_FORT | (IS_MOBILE & Q(attack__gte=1, speed__gte=1, recon__gte=1)),
            ),
            models.CheckConstraint(name="penalty_in_range", condition=Q(penalty__lte=MAX_PENALTY)),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def stats(self) -> Stats:
        return Stats(self.attack, self.defence, self.speed, self.recon)
