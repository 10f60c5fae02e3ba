"""Telling a form that was sent twice from a second wish for the same thing."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.db import transaction

from battles.models import Action, Campaign
from battles.services.campaign.journal import log


def journal_length(campaign: Campaign) -> int:
    """A form that adds something carries this, as `seen`."""
    return campaign.journal.count()


def log_once(
    campaign: Campaign,
    action: Action,
    *,
    seen: int,
    by: str,
    subject: str,
    facts: Mapping[str, object],
) -> bool:
    """Log that something is added. False if just that was logged since the form was opened."""
    changes = {what: (None, fact) for what, fact in facts.items() if fact is not None}
    entry = (action, by, subject, {what: list(change) for what, change in changes.items()})
    if entry in campaign.journal.values_list("action", "by", "subject", "changes")[seen:]:
        return False
    log(campaign, action, by=by, subject=subject, changes=changes)
    return True


@contextmanager
def rehearsal() -> Iterator[None]:
    """Nothing written in here is kept, so a preview runs the very service that it previews."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
