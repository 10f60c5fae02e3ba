"""Notes to the factions, from the GM or about what the GM did."""

from battles.models import Campaign, Faction, Note, Topic


def notify(
    campaign: Campaign, faction: Faction | None, topic: Topic, *, text: str = "", number: int = 0
) -> None:
    """Leave a note for one faction, or for all."""
    Note.objects.create(
        campaign=campaign, faction=faction, day=campaign.day, topic=topic, text=text, number=number
    )
