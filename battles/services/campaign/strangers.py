"""Keeping a hidden faction known to those who still hold a note that names it."""

from battles.models import Campaign, Topic

READ_BY_BOTH = Topic.LETTER, Topic.GIFT


def reintroduce(campaign: Campaign) -> None:
    """Call it once factions have forgotten each other: a rollback, for one, leaves messages."""
    factions = {each.pk: each for each in campaign.factions.all()}
    notes = campaign.notes.filter(withdrawn=False, faction__isnull=False, other__isnull=False)
    named = set(notes.values_list("faction", "other"))
    named |= set(notes.filter(topic__in=READ_BY_BOTH).values_list("other", "faction"))
    for reader, other in ((factions[a], factions[b]) for a, b in named):
        if other.hidden and other.mark not in reader.met:
            reader.met = sorted([*reader.met, other.mark])
            reader.save(update_fields=["met"])
