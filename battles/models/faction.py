import secrets

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.models.campaign import Campaign
from battles.models.game import new_key
from battles.rules.campaign.limits import MAX_FACTIONS
from battles.rules.lengths import MAX_NAME_LENGTH

LONGEST_ADDRESS = 300


def new_secret() -> str:
    return secrets.token_urlsafe(16)


class Progress(models.TextChoices):
    NONE = "none", pgettext_lazy("a faction's orders", "no orders")
    SAVED = "saved", pgettext_lazy("a faction's orders", "saved")
    READY = "ready", pgettext_lazy("a faction's orders", "ready")


class PlayedBy(models.TextChoices):
    PLAYERS = "players", pgettext_lazy("who plays a faction", "Its players")
    GM = "gm", pgettext_lazy("who plays a faction", "The game master")
    GUARD = "guard", pgettext_lazy("who plays a faction", "The computer, as a guard")
    RAID = "raid", pgettext_lazy("who plays a faction", "The computer, as a raider")


class Faction(models.Model):
    """Its `revision` and `serial` count only what it knows of, so neither betrays an enemy."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="factions")
    mark = models.CharField(max_length=MAX_NAME_LENGTH)  # what the rules and the files call it
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    colour = models.PositiveSmallIntegerField(_("colour"))
    treasury = models.PositiveBigIntegerField(_("coins"), default=0)

    played_by = models.CharField(
        _("played by"), max_length=8, choices=PlayedBy, default=PlayedBy.PLAYERS
    )
    wild = models.BooleanField(default=False)
    hidden = models.BooleanField(default=False)
    met = models.JSONField(default=list)  # the marks of the hidden factions that it knows of
    treaties = models.JSONField(default=dict)  # by the partner's mark, on both partners' rows

    key = models.CharField(max_length=32, unique=True, default=new_key)  # opens nothing by itself
    secret = models.CharField(max_length=32, unique=True, default=new_secret)
    # The server's address on its printed card, so that the desk can say when that has changed.
    card_address = models.CharField(max_length=LONGEST_ADDRESS, blank=True, default="")
    revision = models.PositiveBigIntegerField(default=0)  # rises when its view changes
    serial = models.PositiveIntegerField(default=0)  # the last number given to a unit or purchase
    has_fought = models.BooleanField(default=False)  # until it has, its map looks for no foes

    saved = models.BooleanField(default=False)
    ready = models.BooleanField(default=False)
    withholding = models.BooleanField(default=False)
    givers = models.JSONField(default=dict)  # of today's orders: see `services.campaign.givers`
    stances = models.JSONField(default=dict)  # by the other's mark, where it is not the treaty

    class Meta:
        verbose_name = _("faction")
        verbose_name_plural = _("factions")
        ordering = ["pk"]  # which is also the order of priority on day 1
        constraints = [
            models.UniqueConstraint(fields=["campaign", "mark"], name="one_faction_a_mark"),
            models.UniqueConstraint(fields=["campaign", "name"], name="one_faction_a_name"),
            models.UniqueConstraint(fields=["campaign", "colour"], name="one_faction_a_colour"),
            models.CheckConstraint(
                name="colour_in_range", condition=models.Q(colour__lt=MAX_FACTIONS)
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def progress(self) -> Progress:
        return Progress.READY if self.ready else Progress.SAVED if self.saved else Progress.NONE
