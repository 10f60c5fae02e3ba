"""The journal of what the GMs have done. Players never see it."""

from collections.abc import Mapping

from battles.models import Action, Campaign, JournalEntry
from battles.rules.lengths import MAX_TEXT_LENGTH


def log(
    campaign: Campaign,
    action: Action,
    *,
    by: str,
    subject: str = "",
    reason: str = "",
    changes: Mapping[str, tuple[object, object]] | None = None,
) -> None:
    """Add to the GMs' journal. Of `changes`, given as before and after, only real ones are kept."""
    JournalEntry.objects.create(
        campaign=campaign,
        day=campaign.day,
        by=by,
        action=action,
        subject=subject[:MAX_TEXT_LENGTH],
        reason=reason[:MAX_TEXT_LENGTH],
        changes={what: [old, new] for what, (old, new) in (changes or {}).items() if old != new},
    )
