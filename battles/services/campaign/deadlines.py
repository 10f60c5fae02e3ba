"""Days that resolve by themselves. There is no second process: requests keep the time."""

from django.utils import timezone

from battles.models import Action, AtDeadline, Campaign
from battles.services.campaign.changes import locked, log, wake
from battles.services.campaign.days import ResolverFailed, resolve_day


def keep_time(*, campaign: Campaign) -> bool:
    """Resolve the day if its deadline says so. It costs no query until then.

    True means that `campaign` and its factions are out of date, and should be read again.
    """
    if not _is_due(campaign):
        return False
    with locked(campaign) as campaign:
        if _is_due(campaign):
            _resolve_unattended(campaign)
    return True


def resolve_if_all_ready(*, campaign: Campaign) -> None:
    with locked(campaign) as campaign:
        wanted = campaign.resolve_when_ready and campaign.is_ticking
        if wanted and not campaign.factions.filter(ready=False).exists():
            _resolve_unattended(campaign)


def _is_due(campaign: Campaign) -> bool:
    return campaign.at_deadline == AtDeadline.RESOLVE and campaign.is_overdue


def _resolve_unattended(campaign: Campaign) -> None:
    """A failure goes in the journal, and stops the clock so that not every poll tries again."""
    try:
        resolve_day(campaign=campaign, revision=campaign.revision)
    except ResolverFailed as failure:
        campaign.paused_at = timezone.now()
        campaign.save(update_fields=["paused_at"])
        log(campaign, Action.FAILED, by="", reason=repr(failure.__cause__))
        wake(campaign)
