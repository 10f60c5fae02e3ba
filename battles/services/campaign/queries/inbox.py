"""The messages that wait for the GM."""

from itertools import groupby
from typing import NamedTuple

from django.db.models import Q, QuerySet

from battles.models import Campaign, Faction, Note, PlayedBy, Topic

MOST_SHOWN = 10  # from one faction


class Waiting(NamedTuple):
    faction: Faction
    notes: list[Note]  # the oldest, so that an answer passes over none that was not shown
    later: int  # how many more there are


def unanswered(campaign: Campaign) -> QuerySet[Note]:
    return campaign.notes.filter(topic=Topic.TO_GM, settled=False)


def waiting_messages(campaign: Campaign) -> list[Waiting]:
    """By faction, with the one that has waited longest first."""
    rows = unanswered(campaign).select_related("faction").order_by("faction", "pk")
    found = []
    for faction, group in groupby(rows, lambda note: note.faction):
        notes = list(group)
        assert faction
        found.append(Waiting(faction, notes[:MOST_SHOWN], len(notes[MOST_SHOWN:])))
    return sorted(found, key=lambda waiting: waiting.notes[0].pk)


def letters_for_the_gm(campaign: Campaign) -> QuerySet[Note]:
    """The last, unanswered letters to the factions that no player reads for."""
    unread = Q(topic=Topic.LETTER, settled=False) & ~Q(faction__played_by=PlayedBy.PLAYERS)
    return campaign.notes.filter(unread, day=campaign.day).select_related("faction", "other")


def all_messages(campaign: Campaign) -> QuerySet[Note]:
    """To the GM, from the GM and between factions. Newest first."""
    notes = campaign.notes.filter(topic__in=[Topic.MESSAGE, Topic.TO_GM, Topic.LETTER])
    return notes.select_related("faction", "other").reverse()
