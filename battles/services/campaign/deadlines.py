"""What happens by itself: orders close at the deadline, and days resolve."""

from datetime import datetime

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from battles.models import (
    Action,
    AtDeadline,
    Campaign,
    Faction,
    Phase,
    PlayedBy,
    Territory,
    VirtualUnit,
)
from battles.services.campaign.changes import changing, locked
from battles.services.campaign.days import ResolverFailed, resolve_day
from battles.services.campaign.journal import log


def deadlines_before(moment: datetime) -> list[tuple[datetime, Campaign]]:
    """Of the campaigns whose clocks are running."""
    due = Campaign.objects.filter(phase=Phase.RUNNING, paused_at=None, deadline__lte=moment)
    return [(campaign.deadline, campaign) for campaign in due if campaign.deadline]


def keep_time(*, campaign: Campaign) -> bool:
    """Act on the deadline if it has passed. Until then this makes no query.

    `riskweb serve` calls it on time. Requests call it too, as a WSGI server has no timer.
    True means that `campaign` and its factions are out of date, and should be read again.
    """
    if not _is_due(campaign):
        return False
    with locked(campaign) as campaign:
        if not _is_due(campaign):  # another server or request came first
            return True
        if campaign.at_deadline == AtDeadline.RESOLVE:
            _resolve_unattended(campaign)
        else:
            _close_orders(campaign)
    return True


def resolve_if_all_ready(*, campaign: Campaign) -> bool:
    """If the GM has asked for that. Return whether the day resolved."""
    with locked(campaign) as campaign:
        wanted = campaign.resolve_when_ready and campaign.is_ticking
        if wanted and set(awaited(campaign).values_list("ready", flat=True)) == {True}:
            return _resolve_unattended(campaign)
        return False


def awaited(campaign: Campaign) -> QuerySet[Faction]:
    """Whom "all are ready" waits for: the factions that players play, and that are not out."""
    has_unit = Exists(VirtualUnit.objects.filter(faction=OuterRef("pk")))
    has_cell = Exists(Territory.objects.filter(owner=OuterRef("pk")))
    return campaign.factions.filter(has_unit | has_cell, played_by=PlayedBy.PLAYERS)


def _is_due(campaign: Campaign) -> bool:
    resolves = campaign.at_deadline == AtDeadline.RESOLVE
    return campaign.is_overdue and (resolves or campaign.closed_at != campaign.deadline)


def _close_orders(campaign: Campaign) -> None:
    """Tell open pages that the orders are locked. The time alone is what locks them."""
    with changing(campaign, known_to=campaign.factions.all()) as campaign:
        campaign.closed_at = campaign.deadline
        campaign.save(update_fields=["closed_at"])


def _resolve_unattended(campaign: Campaign) -> bool:
    """A failure goes in the journal, and pauses the clock so that it is not tried over and over."""
    try:
        resolve_day(campaign=campaign, revision=campaign.revision)
    except ResolverFailed as failure:
        with changing(campaign) as campaign:
            campaign.paused_at = timezone.now()
            campaign.save(update_fields=["paused_at"])
            log(campaign, Action.FAILED, by="", reason=repr(failure.__cause__))
        return False
    return True
