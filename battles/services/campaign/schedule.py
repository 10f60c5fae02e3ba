"""The GM sets, extends and pauses the deadline. `deadlines` acts on it."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

from django.utils import timezone
from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Action, AtDeadline, Campaign, Phase
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log

SHORTEST_DAY, LONGEST_DAY = timedelta(minutes=1), timedelta(days=31)


def next_deadline(campaign: Campaign, now: datetime) -> datetime | None:
    """The first on the schedule that leaves at least half a day's length for orders.

    It is counted from now, so downtime never leaves a second day due; and on the local clock, so
    20:00 stays 20:00 when summer time begins.
    """
    if campaign.first_deadline is None:
        return None
    zone = ZoneInfo(campaign.time_zone)
    length: timedelta = campaign.day_length
    first: datetime = campaign.first_deadline.astimezone(zone)
    earliest = now.astimezone(UTC) + length / 2
    days = max((earliest.astimezone(zone) - first) // length, 0)
    while (deadline := (first + days * length).astimezone(UTC)) < earliest:
        days += 1
    return deadline


def set_schedule(
    *,
    campaign: Campaign,
    at_deadline: AtDeadline,
    deadline: datetime | None,
    day_length: timedelta,
    time_zone: str,
    resolve_when_ready: bool,
    by: str,
) -> None:
    """`deadline` is today's; each later one falls a `day_length` after the last."""
    if time_zone not in available_timezones():
        raise Refusal(_("Choose a time zone from the list."), field="time_zone")
    if not SHORTEST_DAY <= day_length <= LONGEST_DAY:
        raise Refusal(_("A day may last from one minute to 31 days."), field="day_length")
    if at_deadline == AtDeadline.NOTHING:
        deadline = None
    elif deadline is None or not timedelta() < deadline - timezone.now() < timedelta(days=366):
        raise Refusal(_("Give a deadline in the future, within a year."), field="deadline")
    with changing(campaign, Phase.SETUP, Phase.RUNNING) as campaign:
        changes = {
            "at_deadline": (campaign.at_deadline, at_deadline),
            "time_zone": (campaign.time_zone, time_zone),
            "resolve_when_ready": (campaign.resolve_when_ready, resolve_when_ready),
        }
        campaign.at_deadline, campaign.resolve_when_ready = at_deadline, resolve_when_ready
        campaign.time_zone, campaign.day_length = time_zone, day_length
        campaign.first_deadline, campaign.paused_at = deadline, None
        _move_deadline(campaign, deadline, Action.SCHEDULE, by, **changes)


def extend(*, campaign: Campaign, deadline: datetime, extra: timedelta, by: str) -> None:
    """Give `extra` time past the `deadline` that the GM saw, or from now if that has passed."""
    with changing(campaign, Phase.RUNNING) as campaign:
        if campaign.deadline is None or abs(campaign.deadline - deadline) >= timedelta(seconds=1):
            raise Refusal(_("The deadline has changed since this page was opened."))
        if not timedelta() < extra <= LONGEST_DAY:
            raise Refusal(_("Extend by one minute to 31 days."), field="extra")
        start = max(campaign.deadline, campaign.paused_at or timezone.now())
        _move_deadline(campaign, start + extra, Action.SCHEDULE, by)


def pause(*, campaign: Campaign, by: str) -> None:
    """While the clock is paused orders stay open, and no day resolves by itself."""
    with changing(campaign, Phase.RUNNING) as campaign:
        if campaign.paused_at is None:
            campaign.paused_at = timezone.now()
            _move_deadline(campaign, campaign.deadline, Action.PAUSED, by)


def resume(*, campaign: Campaign, by: str) -> None:
    """The players get the time that they had left."""
    with changing(campaign, Phase.RUNNING) as campaign:
        if campaign.paused_at is not None:
            pause_length, campaign.paused_at = timezone.now() - campaign.paused_at, None
            deadline = campaign.deadline and campaign.deadline + pause_length
            _move_deadline(campaign, deadline, Action.RESUMED, by)


def _move_deadline(
    campaign: Campaign,
    deadline: datetime | None,
    action: Action,
    by: str,
    **changes: tuple[object, object],
) -> None:
    def local(moment: datetime | None) -> str | None:
        zone = ZoneInfo(campaign.time_zone)
        return f"{moment.astimezone(zone):%Y-%m-%d %H:%M}" if moment else None

    changes["deadline"] = local(campaign.deadline), local(deadline)
    campaign.deadline = deadline
    campaign.save()
    log(campaign, action, by=by, changes=changes)
