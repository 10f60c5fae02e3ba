"""The GM sets, extends and pauses the deadline. `deadlines` acts on it."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

from django.utils import timezone
from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Action, AtDeadline, Campaign, Phase
from battles.services.campaign.changes import changing
from battles.services.campaign.deadlines import resolve_if_all_ready
from battles.services.campaign.journal import log
from battles.services.campaign.timetable import corrected_deadline, day_began

MINUTE = timedelta(minutes=1)
SHORTEST_DAY, LONGEST_DAY = MINUTE, timedelta(days=31)


def set_schedule(
    *,
    campaign: Campaign,
    at_deadline: AtDeadline,
    deadline: datetime | None,
    day_length: timedelta,
    time_zone: str,
    resolve_when_ready: bool,
    by: str,
) -> bool:
    """Return whether the day then resolved, as all were ready.

    `deadline` is today's. If it is new, the later ones are counted from it and a paused clock
    restarts. If it is the present one, an extension stays today's alone.
    """
    if time_zone not in available_timezones():
        raise Refusal(_("Choose a time zone from the list."), field="time_zone")
    if not SHORTEST_DAY <= day_length <= LONGEST_DAY:
        raise Refusal(_("A day may last from one minute to 31 days."), field="day_length")
    with changing(campaign, Phase.SETUP, Phase.RUNNING) as campaign:
        if at_deadline == AtDeadline.NOTHING:
            deadline = None
        elif deadline and campaign.deadline and _same_minute(deadline, campaign.deadline):
            deadline = campaign.deadline
        is_new = deadline != campaign.deadline
        if at_deadline != AtDeadline.NOTHING and (is_new or at_deadline != campaign.at_deadline):
            _check_in_future(deadline)
        if is_new or day_length != campaign.day_length:
            campaign.first_deadline = deadline
        if is_new:
            campaign.paused_at = None
        changes = {
            "at_deadline": (campaign.at_deadline, at_deadline),
            "time_zone": (campaign.time_zone, time_zone),
            "day_length": (campaign.day_length // MINUTE, day_length // MINUTE),
            "resolve_when_ready": (campaign.resolve_when_ready, resolve_when_ready),
        }
        campaign.at_deadline, campaign.resolve_when_ready = at_deadline, resolve_when_ready
        campaign.time_zone, campaign.day_length = time_zone, day_length
        _move_deadline(campaign, deadline, Action.SCHEDULE, by, **changes)
    return resolve_if_all_ready(campaign=campaign)


def extend(*, campaign: Campaign, revision: int | None = None, extra: timedelta, by: str) -> None:
    """Move today's deadline on by `extra`, or set it that far from now if it has passed."""
    with changing(campaign, Phase.RUNNING, revision=revision) as campaign:
        if campaign.deadline is None:
            raise Refusal(_("The deadline has changed since this page was opened."))
        if not timedelta() < extra <= LONGEST_DAY:
            raise Refusal(_("Extend by one minute to 31 days."), field="extra")
        start = max(campaign.deadline, campaign.paused_at or timezone.now())
        _move_deadline(campaign, start + extra, Action.SCHEDULE, by)


def correct_deadline(*, campaign: Campaign, by: str) -> None:
    """Count today's deadline afresh, if it was counted while the server's clock was fast."""
    with changing(campaign, Phase.RUNNING) as campaign:
        began = day_began(campaign)
        if began and (deadline := corrected_deadline(campaign, began)):
            _move_deadline(campaign, deadline, Action.SCHEDULE, by)


def pause(*, campaign: Campaign, by: str) -> None:
    """While the clock is paused orders stay open, and no day resolves by itself."""
    with changing(campaign, Phase.RUNNING) as campaign:
        if campaign.paused_at is None:
            campaign.paused_at = timezone.now()
            _move_deadline(campaign, campaign.deadline, Action.PAUSED, by)


def resume(*, campaign: Campaign, by: str) -> bool:
    """Give the players the time that they had left. Return whether the day then resolved."""
    with changing(campaign, Phase.RUNNING) as campaign:
        if campaign.paused_at is not None:
            pause_length, campaign.paused_at = timezone.now() - campaign.paused_at, None
            deadline = campaign.deadline and campaign.deadline + pause_length
            _move_deadline(campaign, deadline, Action.RESUMED, by)
    return resolve_if_all_ready(campaign=campaign)


def _same_minute(typed: datetime, stored: datetime) -> bool:
    """A form shows a deadline without its seconds."""
    return timedelta() <= stored - typed < MINUTE


def _check_in_future(deadline: datetime | None) -> None:
    if deadline is None or not timedelta() < deadline - timezone.now() < timedelta(days=366):
        raise Refusal(_("Give a deadline in the future, within a year."), field="deadline")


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
