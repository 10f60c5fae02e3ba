"""The GMs' journal, which is only ever added to."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from battles.models.campaign import Campaign
from battles.rules.lengths import MAX_TEXT_LENGTH


class Action(models.TextChoices):
    CREATED = "created", _("Created the campaign")
    IMPORTED = "imported", _("Imported the campaign")
    DETAILS = "details", _("Changed the campaign’s details")
    MAP = "map", _("Changed the map")
    HOUSE_RULES = "house-rules", _("Changed the house rules")
    FACTION_ADDED = "faction-added", _("Added a faction")
    FACTION_CHANGED = "faction-changed", _("Changed a faction")
    FACTION_REMOVED = "faction-removed", _("Removed a faction")
    LINK = "link", _("Replaced a faction’s link")
    GENERAL_ADDED = "general-added", _("Added a general or an observer")
    GENERAL_CHANGED = "general-changed", _("Changed a general or an observer")
    GENERAL_REMOVED = "general-removed", _("Removed a general or an observer")
    GENERALS_LINK = "generals-link", _("Replaced the link of a general or an observer")
    UNIT_ADDED = "unit-added", _("Added a unit")
    UNIT_CHANGED = "unit-changed", _("Changed a unit")
    UNIT_REMOVED = "unit-removed", _("Removed a unit")
    CELL = "cell", _("Changed a cell")
    PLACE_ADDED = "place-added", _("Added a place")
    PLACE_CHANGED = "place-changed", _("Changed a place")
    PLACE_REMOVED = "place-removed", _("Removed a place")
    UNDERLAY = "underlay", _("Put a picture under the map")
    UNDERLAY_REMOVED = "underlay-removed", _("Removed the map’s picture")
    COINS = "coins", _("Changed a treasury")
    STARTED = "started", _("Started the campaign")
    BACK_TO_SETUP = "back-to-setup", _("Went back to setting up")
    ORDERED = "ordered", _("Gave an order for a faction")
    WEATHER = "weather", _("Set the weather")
    PENALTY = "penalty", _("Set a unit’s penalty")
    DECIDED = "decided", _("Decided a request")
    TREATY = "treaty", _("Set a treaty between two factions")
    BOON = "boon", _("Gave a boon")
    BOON_ENDED = "boon-ended", _("Ended a boon")
    HANDED_OVER = "handed-over", _("Handed over cells or units")
    SHOWN = "shown", _("Revealed cells to a faction")
    PLANTED = "planted", _("Planted a false sighting")
    MAP_STOLEN = "map-stolen", _("Gave a faction a stolen map")
    NOTE = "note", _("Sent a note")
    SCHEDULE = "schedule", _("Changed the deadline")
    PAUSED = "paused", _("Paused the clock")
    RESUMED = "resumed", _("Restarted the clock")
    RESOLVED = "resolved", _("Resolved the day")
    FAILED = "failed", _("The day could not be resolved")
    COMPUTER_FAILED = "computer-failed", _("The computer could not give a faction’s orders")
    ROLLED_BACK = "rolled-back", _("Rolled the day back")
    ENDED = "ended", _("Ended the campaign")
    REOPENED = "reopened", _("Reopened the campaign")
    REVEALED = "revealed", _("Revealed everything to all")


class JournalEntry(models.Model):
    """Something that a GM did. Players never see it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="journal")
    at = models.DateTimeField(default=timezone.now)
    day = models.PositiveIntegerField(_("day"))
    by = models.CharField(max_length=150, blank=True)  # blank for the clock and the command line
    action = models.CharField(max_length=16, choices=Action)
    subject = models.CharField(max_length=MAX_TEXT_LENGTH, blank=True)
    changes = models.JSONField(default=dict)  # {what: [before, after]}
    reason = models.CharField(_("reason"), max_length=MAX_TEXT_LENGTH, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.get_action_display()
