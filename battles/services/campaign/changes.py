"""What every write to a campaign goes through: the lock, and deciding who is told."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from battles.errors import Refusal, Stale
from battles.models import Campaign, Faction, Phase
from battles.services.campaign.queries.briefing import brief_all
from battles.services.transactions import reading


@contextmanager
def changing(
    campaign: Campaign,
    *phases: Phase,
    revision: int | None = None,
    known_to: Iterable[Faction] | None = None,
) -> Iterator[Campaign]:
    """Lock the campaign for a write, and afterwards tell the factions whose view it changed.

    Each faction's briefing is compared before and after, so none misses news, and none can infer
    a secret from being told. `known_to` saves that work where the answer is certain: a faction's
    own order is known to it alone.
    """
    with locked(campaign, *phases, revision=revision) as campaign:
        before = brief_all(campaign) if known_to is None else {}
        seen = campaign.revision
        yield campaign
        if campaign.revision != seen:  # a new day or phase is in every briefing
            known_to = campaign.factions.all()
        elif known_to is None:
            after = brief_all(Campaign.objects.get(pk=campaign.pk))
            known_to = [each for each in after if after[each] != before.get(each)]
        told = campaign.factions.filter(pk__in=[faction.pk for faction in known_to])
        told.update(revision=F("revision") + 1)
        campaign.changes += 1
        campaign.changed = timezone.now()
        campaign.save(update_fields=["changes", "changed"])


@contextmanager
def locked(campaign: Campaign, *phases: Phase, revision: int | None = None) -> Iterator[Campaign]:
    """One transaction, with the campaign read afresh and no other writer in it. Nobody is told.

    It refuses unless the campaign is at `revision` and in one of `phases`, where those are given.
    """
    with transaction.atomic():
        yield _afresh(Campaign.objects.select_for_update(), campaign, phases, revision)


@contextmanager
def unlocked(campaign: Campaign, *phases: Phase) -> Iterator[Campaign]:
    """As `locked`, but only to read: it sees one state of the campaign, and holds up no writer."""
    with reading():
        yield _afresh(Campaign.objects.all(), campaign, phases, None)


def _afresh(
    campaigns: QuerySet[Campaign], campaign: Campaign, phases: Sequence[Phase], revision: int | None
) -> Campaign:
    fresh = campaigns.filter(pk=campaign.pk).first()
    if not fresh:
        raise Refusal(_("This campaign has been deleted."))
    if revision is not None and revision != fresh.revision:
        raise Stale(_("The game has moved on since this page was opened, so nothing was changed."))
    if phases and fresh.phase not in phases:
        raise Refusal(_wrong_phase(fresh))
    return fresh


def _wrong_phase(campaign: Campaign) -> str:
    if campaign.phase == Phase.SETUP:
        return _("The campaign has not started yet.")
    if campaign.phase == Phase.RUNNING:
        return _("That cannot be done while the campaign is running.")
    return _("The campaign has ended.")


def save_new_revision(campaign: Campaign) -> None:
    """Save a new day or phase. Every form that is open is now stale."""
    campaign.revision += 1
    campaign.save()
