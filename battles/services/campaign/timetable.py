"""When deadlines fall, and what about today's may surprise the GM."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone

from battles.models import Action, Campaign

DAY_BEGINS = [Action.STARTED, Action.RESOLVED, Action.ROLLED_BACK, Action.REOPENED]


def next_deadline(campaign: Campaign, now: datetime) -> datetime | None:
    """The first on the schedule that leaves at least half a day's length for orders.

    It is counted from now, so downtime never leaves a second day due.
    """
    return _first_from(campaign, now.astimezone(UTC) + campaign.day_length / 2)


def day_began(campaign: Campaign) -> datetime | None:
    """By the server's clock as it read then."""
    return campaign.journal.filter(action__in=DAY_BEGINS).values_list("at", flat=True).last()


def skipped_deadline(campaign: Campaign, began: datetime) -> datetime | None:
    """A time on the schedule that is still to come, but was too soon after the day `began`."""
    first, chosen = _first_from(campaign, began), next_deadline(campaign, began)
    if first and chosen and campaign.deadline and timezone.now() < first < chosen:
        return first if first < campaign.deadline else None
    return None


def corrected_deadline(campaign: Campaign, began: datetime) -> datetime | None:
    """What today's deadline should be, if it was counted while the server's clock was fast."""
    counted, proper = next_deadline(campaign, began), next_deadline(campaign, timezone.now())
    if counted and proper and campaign.deadline and proper < counted <= campaign.deadline:
        return proper
    return None


def _first_from(campaign: Campaign, earliest: datetime) -> datetime | None:
    """Counted on the local clock, so that 20:00 stays 20:00 when summer time begins."""
    if campaign.first_deadline is None:
        return None
    zone = ZoneInfo(campaign.time_zone)
    length: timedelta = campaign.day_length
    first: datetime = campaign.first_deadline.astimezone(zone)
    days = max((earliest.astimezone(zone) - first) // length, 0)
    while (deadline := (first + days * length).astimezone(UTC)) < earliest:
        days += 1
    return deadline
