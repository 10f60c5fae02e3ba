from typing import Any

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.models.game import Game, new_key
from battles.rules.dice.battle import ALL_DICE, Battle, Conquest, conquest
from battles.rules.dice.editions import Edition, with_markers
from battles.rules.dice.roll import CLASSIC, MAX_ARMIES, SIDES, Options, Side
from battles.rules.dice.sealed import seal_of
from battles.rules.lengths import MAX_NAME_LENGTH

MAX_ENTRIES = 50_000
MAX_ROLLS = 200_000
MAX_PLAYERS = 12
MAX_TERRITORIES = 150
MAX_PHRASE_LENGTH = 100

OPTION_COLUMNS = {  # the options that have a column of their own
    "defence_dice": "most_defence_dice",
    "defence_bonus": "defence_bonus",
    "attack_bonus": "attack_bonus",
    "ties_to_attacker": "ties_to_attacker",
}


class Table(Game):
    """A dice table as it stands now. How it got there is in its entries."""

    watch_key = models.CharField(max_length=32, unique=True, default=new_key, editable=False)

    # The battle. A side has no armies while it waits to be set again.
    attackers = models.PositiveIntegerField(_("attacking armies"), null=True)
    defenders = models.PositiveIntegerField(_("defending armies"), null=True)
    attack_choice = models.PositiveSmallIntegerField(default=ALL_DICE)
    defence_choice = models.PositiveSmallIntegerField(default=ALL_DICE)
    keep = models.PositiveIntegerField(default=1)
    must_move = models.PositiveSmallIntegerField(default=0)  # above 0 until a conqueror moves in
    moved_in = models.PositiveIntegerField(default=0)  # the armies that may press on

    attacker = models.ForeignKey("Player", models.SET_NULL, null=True, related_name="+")
    defender = models.ForeignKey("Player", models.SET_NULL, null=True, related_name="+")
    origin = models.ForeignKey("Territory", models.SET_NULL, null=True, related_name="+")
    target = models.ForeignKey("Territory", models.SET_NULL, null=True, related_name="+")

    # The edition's name says which markers are offered. Its options are stored beside it.
    edition = models.CharField(max_length=16, default=Edition.CLASSIC.value)
    most_defence_dice = models.PositiveSmallIntegerField(default=CLASSIC.defence_dice)
    defence_bonus = models.SmallIntegerField(default=0)
    attack_bonus = models.SmallIntegerField(default=0)
    ties_to_attacker = models.BooleanField(default=False)
    other_options = models.JSONField(default=dict)  # the rest, where they are not classic
    attack_markers = models.JSONField(default=dict)  # a count for each marker that the side has
    defence_markers = models.JSONField(default=dict)

    # What a void, or taking a move back, puts back. Each is empty when there is nothing to undo.
    before_conquest = models.JSONField(default=dict)
    before_move = models.JSONField(default=dict)

    secret = models.CharField(max_length=64, editable=False)
    first_seal = models.CharField(max_length=64)
    phrases = models.CharField(max_length=64, blank=True)  # their digest
    last_hash = models.CharField(_("newest hash"), max_length=64)
    roll_count = models.PositiveIntegerField(_("rolls"), default=0)
    entry_count = models.PositiveIntegerField(default=0)
    log_version = models.PositiveSmallIntegerField(default=1)  # the least that holds every entry

    # The revision of…
    voidable = models.PositiveBigIntegerField(null=True)  # the fight that may still be voided
    redrawn = models.PositiveBigIntegerField(default=0)  # the last change that redraws every page
    last_logged = models.PositiveBigIntegerField(default=0)  # the newest entry
    last_rolled = models.PositiveBigIntegerField(default=0)  # the last roll, blitz or void
    attack_changed = models.PositiveBigIntegerField(default=0)  # the last change to that side
    defence_changed = models.PositiveBigIntegerField(default=0)

    class Meta:
        verbose_name = _("dice table")
        verbose_name_plural = _("dice tables")
        constraints = [
            models.CheckConstraint(
                condition=Q(attackers__range=(1, MAX_ARMIES), defenders__lte=MAX_ARMIES),
                name="armies_in_range",
            ),
            models.CheckConstraint(
                condition=Q(must_move=0) | Q(defenders=0, must_move__lt=F("attackers")),
                name="moving_in_leaves_an_army",
            ),
            models.CheckConstraint(condition=~Q(origin=F("target")), name="origin_is_not_target"),
        ]

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.key])

    @property
    def seal(self) -> str:
        return seal_of(self.secret)

    @property
    def edition_options(self) -> Options:
        """The options that hold in every battle."""
        columns = {name: getattr(self, column) for name, column in OPTION_COLUMNS.items()}
        return Options(**columns, **self.other_options)

    @edition_options.setter
    def edition_options(self, options: Options) -> None:
        for name, column in OPTION_COLUMNS.items():
            setattr(self, column, getattr(options, name))
        others = options.differences().items()
        self.other_options = {name: value for name, value in others if name not in OPTION_COLUMNS}

    def markers(self, side: Side) -> dict[str, int]:
        return dict(self.attack_markers if side == "attack" else self.defence_markers)

    @property
    def options(self) -> Options:
        """The options of the next roll: the edition's, with both sides' markers."""
        options = self.edition_options
        for side in SIDES:
            options = with_markers(options, side, self.markers(side))
        return options

    @property
    def battle(self) -> Battle:
        armies = self.attackers or 0, self.defenders or 0
        return Battle(*armies, self.attack_choice, self.defence_choice, options=self.options)

    @property
    def conquest(self) -> Conquest | None:
        if self.must_move and self.attackers:
            return conquest(self.attackers, self.must_move, self.keep, self.options)
        return None

    @property
    def can_take_back(self) -> bool:
        """Whether the latest move in can still be taken back."""
        return bool(self.before_move)

    def columns(self, *names: str) -> dict[str, Any]:
        """The values of these columns, or of all."""
        names = names or tuple(field.attname for field in self._meta.fields)
        return {name: getattr(self, name) for name in names}


class Reseal(models.Model):
    """A moment when the forms on `/` were withdrawn, as after a restore. The latest one counts.

    A new table mixes `salt` into its first secret, and starts at `revision`.
    """

    salt = models.CharField(max_length=32, default=new_key)
    revision = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return str(self.revision)


class Colour(models.TextChoices):
    RED = "red", pgettext_lazy("colour", "Red")
    BLUE = "blue", pgettext_lazy("colour", "Blue")
    GREEN = "green", pgettext_lazy("colour", "Green")
    YELLOW = "yellow", pgettext_lazy("colour", "Yellow")
    BLACK = "black", pgettext_lazy("colour", "Black")
    WHITE = "white", pgettext_lazy("colour", "White")
    PURPLE = "purple", pgettext_lazy("colour", "Purple")
    ORANGE = "orange", pgettext_lazy("colour", "Orange")


class Player(models.Model):
    """Someone at a dice table who chose to give a name."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="players")
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    colour = models.CharField(_("colour"), max_length=6, choices=Colour, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["table", "name"], name="one_player_a_name")]

    def __str__(self) -> str:
        return self.name
