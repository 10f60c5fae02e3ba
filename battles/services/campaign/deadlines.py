"""What happens by itself: orders close at the deadline, and days resolve."""

from django.utils import timezone

from battles.models import Action, AtDeadline, Campaign, Phase
from battles.services.campaign.changes import changing, locked
from battles.services.campaign.days import ResolverFailed, resolve_day
from battles.services.campaign.journal import log


def due_campaigns() -> list[Campaign]:
    """Those with a deadline that has passed, and has not been acted on."""
    running = Campaign.objects.filter(phase=Phase.RUNNING, paused_at=None)
    return list(filter(_is_due, running.filter(deadline__lte=timezone.now())))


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


def resolve_if_all_ready(*, campaign: Campaign) -> None:
    with locked(campaign) as campaign:
        wanted = campaign.resolve_when_ready and campaign.is_ticking
        if wanted and not campaign.factions.filter(ready=False).exists():
            _resolve_unattended(campaign)


def _is_due(campaign: Campaign) -> bool:
    resolves = campaign.at_deadline == AtDeadline.RESOLVE
    return campaign.is_overdue and (resolves or campaign.closed_at != campaign.deadline)


def _close_orders(campaign: Campaign) -> None:
    """The clock alone locks the orders. This is so that open pages show it."""
    with changing(campaign, known_to=campaign.factions.all()) as campaign:
        campaign.closed_at = campaign.deadline
        campaign.save(update_fields=["closed_at"])


def _resolve_unattended(campaign: Campaign) -> None:
    """A failure goes in the journal, and pauses the clock so that it is not tried over and over."""
    try:
        resolve_day(campaign=campaign, revision=campaign.revision)
    except ResolverFailed as failure:
        with changing(campaign) as campaign:
            campaign.paused_at = timezone.now()
            campaign.save(update_fields=["paused_at"])
            log(campaign, Action.FAILED, by="", reason=repr(failure.__cause__))
