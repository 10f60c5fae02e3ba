"""Notes to the factions, from the GM or about what was done at once."""

from django.db.models import Exists, OuterRef
from msgspec import to_builtins

from battles.models import Campaign, Faction, Note, Topic
from battles.rules.campaign.corrections import Correction

UNDONE_BY_A_ROLLBACK = (
    *(Topic.COINS, Topic.UNIT, Topic.GIFT, Topic.OFFER, Topic.TREATY),
    *(Topic.STORY, Topic.BOON, Topic.BOON_ENDED),
    *(Topic.CELLS_GAINED, Topic.CELLS_LOST, Topic.UNITS_GAINED, Topic.UNITS_LOST),
)


def notify(
    campaign: Campaign,
    faction: Faction | None,
    topic: Topic,
    *,
    text: str = "",
    number: int = 0,
    other: Faction | None = None,
) -> None:
    """Leave a note for one faction, or for all."""
    campaign.notes.create(
        faction=faction, day=campaign.day, topic=topic, text=text, number=number, other=other
    )


def notify_of_correction(campaign: Campaign, faction: Faction, correction: Correction) -> None:
    campaign.notes.create(
        faction=faction,
        day=campaign.day,
        topic=Topic.UNIT,
        text=correction.unit,
        correction=to_builtins(correction),
    )


def notify_of_rollback(campaign: Campaign) -> None:
    """Call it once the campaign is back at the day that is to be played again."""
    notify(campaign, None, Topic.ROLLED_BACK)
    withdraw_undone(campaign)


def withdraw_undone(campaign: Campaign) -> None:
    """Withdraw news of what a later rollback undid. Messages stay."""
    rollbacks = Note.objects.filter(campaign=campaign, topic=Topic.ROLLED_BACK)
    undone = Exists(rollbacks.filter(pk__gt=OuterRef("pk"), day__lt=OuterRef("day")))
    news = campaign.notes.filter(topic__in=UNDONE_BY_A_ROLLBACK, withdrawn=False)
    news.filter(undone).update(withdrawn=True)
