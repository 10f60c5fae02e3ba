"""The notes that a faction may read, as plain data."""

import hashlib
from typing import NamedTuple

from django.db.models import Q, Window
from django.db.models.functions import RowNumber
from msgspec import convert

from battles.models import Faction, Note, Topic
from battles.rules.campaign.corrections import Correction

MOST_SHOWN = 50


class Notice(NamedTuple):
    id: str
    day: int
    topic: Topic
    text: str
    number: int
    correction: Correction | None


def notices_for(faction: Faction) -> list[Notice]:
    """The latest that have not been withdrawn, newest first."""
    addressed = Q(faction=faction) | Q(faction=None)
    notes = Note.objects.filter(addressed, campaign=faction.campaign_id, withdrawn=False)
    numbered = notes.annotate(nth=Window(RowNumber(), partition_by="day", order_by="pk"))
    return [_notice(note, note.nth) for note in numbered.reverse()[:MOST_SHOWN]]


def _notice(note: Note, nth: int) -> Notice:
    """Its id is not the row's, as gaps in those would count the notes to other factions."""
    content = note.day, nth, note.topic, note.text, note.number, note.correction
    return Notice(
        hashlib.sha256(ascii(content).encode()).hexdigest()[:8],
        note.day,
        Topic(note.topic),
        note.text,
        note.number,
        convert(note.correction, Correction) if note.correction else None,
    )
