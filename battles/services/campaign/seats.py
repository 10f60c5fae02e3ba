"""Which faction a phone plays for, and whether there is news for it."""

from django.utils import timezone
from django.utils.crypto import constant_time_compare

from battles.models import Faction, Phase
from battles.services.campaign import faction_rows
from battles.services.campaign.deadlines import keep_time
from battles.services.statements import Statement

COLUMNS = "revision", "secret", "campaign__phase", "campaign__paused_at", "campaign__deadline"
STANDING = Statement(lambda: Faction.objects.filter(key="").order_by().values_list(*COLUMNS))


def invited_by(secret: str) -> Faction | None:
    return Faction.objects.filter(secret=secret).first()


def admit(*, key: str, secret: str) -> Faction | None:
    """The faction, if the secret is still its own; a day that is due is resolved first."""
    faction = faction_rows.find(key)
    if not faction or not constant_time_compare(secret, faction.secret):
        return None
    return faction_rows.find(key) if keep_time(campaign=faction.campaign) else faction


def signal(revision: int, locked: bool) -> str:
    """What a page was drawn from. A deadline passes without a write, so it is a part of it."""
    return f"{revision}-locked" if locked else str(revision)


def current_signal(*, key: str, secret: str) -> str | None:
    """One indexed query and no model, as every phone asks this each second."""
    if row := STANDING.first_row(key):
        revision, true_secret, phase, paused_at, deadline = row
        if constant_time_compare(secret, true_secret):
            ticking = phase == Phase.RUNNING and not paused_at and deadline
            return signal(revision, bool(ticking) and deadline <= timezone.now())
    return None
