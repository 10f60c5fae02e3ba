"""What every write to a campaign needs: the lock, the journal, and waking the phones."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from battles.errors import Refusal, Stale
from battles.formats.export.unit_keys import key_for
from battles.models import Action, Campaign, Faction, JournalEntry, Note, Phase, Topic
from battles.rules.lengths import MAX_NAME_LENGTH, MAX_TEXT_LENGTH
from battles.services.statements import Statement

LOCK = Statement(lambda: Campaign.objects.select_for_update().filter(pk=1))


def find_campaign(key: str) -> Campaign:
    """For the command line, where a key is typed."""
    campaign = Campaign.objects.filter(key=key.strip().lower()).first() if key.isascii() else None
    if not campaign:
        raise Refusal(_("There is no campaign with the key %(key)s.") % {"key": ascii(key[:64])})
    return campaign


@contextmanager
def locked(campaign: Campaign, *phases: Phase, revision: int | None = None) -> Iterator[Campaign]:
    """One transaction, with the campaign read afresh and no other writer in it.

    It refuses unless the campaign is at `revision` and in one of `phases`, where those are given.
    """
    with transaction.atomic():
        fresh = LOCK.first(campaign.pk)
        if not fresh:
            raise Refusal(_("This campaign has been deleted."))
        if revision is not None and revision != fresh.revision:
            raise Stale(
                _("The game has moved on since this page was opened, so nothing was changed.")
            )
        if phases and fresh.phase not in phases:
            raise Refusal(_wrong_phase(fresh))
        yield fresh


def _wrong_phase(campaign: Campaign) -> str:
    if campaign.phase == Phase.SETUP:
        return _("The campaign has not started yet.")
    if campaign.phase == Phase.RUNNING:
        return _("That cannot be done while the campaign is running.")
    return _("The campaign has ended.")


def turn_page(campaign: Campaign) -> None:
    """Save a new day or phase: every open form is now stale, and every phone is woken."""
    campaign.revision += 1
    campaign.changed = timezone.now()
    campaign.save()
    wake(campaign)


def wake(campaign: Campaign, marks: Iterable[str] | None = None) -> None:
    """Make these factions' phones look again, or all. Wake only those who may know why."""
    factions = (
        campaign.factions.all() if marks is None else campaign.factions.filter(mark__in=marks)
    )
    factions.update(revision=F("revision") + 1)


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


def notify(
    campaign: Campaign, faction: Faction | None, topic: Topic, *, text: str = "", number: int = 0
) -> None:
    """Leave a note for one faction, or for all."""
    Note.objects.create(
        campaign=campaign, faction=faction, day=campaign.day, topic=topic, text=text, number=number
    )
    wake(campaign, [faction.mark] if faction else None)


def next_number(faction: Faction) -> int:
    """A number for a unit or a purchase, by the faction's own count. None is given twice."""
    Faction.objects.filter(pk=faction.pk).update(serial=F("serial") + 1)
    faction.refresh_from_db(fields=["serial"])
    return faction.serial


def unit_key(faction: Faction, number: int) -> str:
    return key_for(faction.mark, number)


def checked_name(name: str, *, field: str = "name") -> str:
    return checked_text(" ".join(name.split()), field=field, most=MAX_NAME_LENGTH)


def checked_text(text: str, *, field: str, most: int = MAX_TEXT_LENGTH) -> str:
    """Text that is not blank, and that either database can keep."""
    text = text.replace("\r\n", "\n").replace("\0", "").encode(errors="replace").decode().strip()
    if not text:
        raise Refusal(_("This cannot be left blank."), field=field)
    if len(text) > most:
        message = _("“%(start)s…” is too long: the limit is %(most)s characters.")
        raise Refusal(message % {"start": text[:20], "most": most}, field=field)
    return text
