from datetime import timedelta
from typing import ClassVar

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.models.game import Game
from battles.narration.campaign.terms import ALPHABETS, choices
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.limits import MAX_PENALTY, MAX_SIDE


class Phase(models.TextChoices):
    SETUP = "setup", pgettext_lazy("phase of a campaign", "being set up")
    RUNNING = "running", pgettext_lazy("phase of a campaign", "running")
    ENDED = "ended", pgettext_lazy("phase of a campaign", "ended")


class AtDeadline(models.TextChoices):
    NOTHING = "none", _("No deadline")
    LOCK = "lock", _("Lock the orders")
    RESOLVE = "resolve", _("Resolve the day by itself")


class WholeCampaigns(models.Manager["Campaign"]):
    """Hides a campaign until its import has finished."""

    def get_queryset(self) -> models.QuerySet["Campaign"]:
        return super().get_queryset().filter(importing=False)


class Campaign(Game):
    """Every faction sees its `revision`, so that grows only with a new day or phase."""

    masters = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="campaigns", verbose_name=_("game masters")
    )
    phase = models.CharField(_("phase"), max_length=8, choices=Phase, default=Phase.SETUP)
    revealed = models.BooleanField(_("revealed to all"), default=False)
    # Counts every write, secret ones included, so only the GMs' pages may follow it.
    changes = models.PositiveBigIntegerField(default=0, editable=False)

    alphabet = models.CharField(
        _("alphabet"), max_length=8, choices=choices(ALPHABETS), default=Alphabet.LATIN.value
    )
    width = models.PositiveSmallIntegerField(_("columns"))
    height = models.PositiveSmallIntegerField(_("rows"))
    house_rules = models.JSONField(_("house rules"), default=dict)
    places = models.JSONField(default=list)  # [cell, place] for each
    underlay_key = models.CharField(max_length=32, blank=True, db_index=True, editable=False)

    day = models.PositiveIntegerField(_("day"), default=1)
    weather = models.PositiveSmallIntegerField(_("weather"), default=0)

    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")
    at_deadline = models.CharField(
        _("at the deadline"), max_length=8, choices=AtDeadline, default=AtDeadline.NOTHING
    )
    resolve_when_ready = models.BooleanField(_("resolve as soon as all are ready"), default=False)
    # Deadlines fall a whole number of day lengths from the first; only today's is ever extended.
    first_deadline = models.DateTimeField(_("first deadline"), null=True, blank=True)
    day_length = models.DurationField(_("length of a day"), default=timedelta(days=1))
    deadline = models.DateTimeField(_("deadline"), null=True, blank=True)
    closed_at = models.DateTimeField(null=True, editable=False)  # the last deadline that was met
    paused_at = models.DateTimeField(_("paused at"), null=True, blank=True)

    importing = models.BooleanField(default=False, editable=False)

    objects: ClassVar[WholeCampaigns] = WholeCampaigns()
    with_unfinished_imports: ClassVar[models.Manager["Campaign"]] = models.Manager()

    class Meta:
        verbose_name = _("campaign")
        verbose_name_plural = _("campaigns")
        constraints = [
            models.CheckConstraint(
                name="map_within_limits",
                condition=Q(width__range=(1, MAX_SIDE), height__range=(1, MAX_SIDE)),
            ),
            models.CheckConstraint(name="weather_in_range", condition=Q(weather__lte=MAX_PENALTY)),
            models.CheckConstraint(name="days_count_from_one", condition=Q(day__gte=1)),
            models.CheckConstraint(
                name="revealed_only_at_the_end", condition=Q(revealed=False) | Q(phase=Phase.ENDED)
            ),
        ]

    @property
    def underlay_address(self) -> str:
        """Of the GM's picture under the map; empty if there is none."""
        return reverse("underlay", args=[self.underlay_key]) if self.underlay_key else ""

    @property
    def is_ticking(self) -> bool:
        return self.phase == Phase.RUNNING and self.paused_at is None

    @property
    def is_overdue(self) -> bool:
        """The deadline has passed, so the players' orders are closed."""
        return self.is_ticking and self.deadline is not None and self.deadline <= timezone.now()
