"""The notes that a faction may read, as plain data."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import F, Q, Window
from django.db.models.functions import RowNumber
from msgspec import convert

from battles.models import Faction, Note, Topic
from battles.rules.campaign.corrections import Correction
from battles.rules.campaign.knowledge import View

MOST_SHOWN = 50


class Notice(NamedTuple):
    id: str
    day: int
    topic: Topic
    text: str
    number: int
    correction: Correction | None
    other: str = ""  # the mark of the faction that it comes from, or is about
    other_name: str = ""

    @property
    def can_be_answered(self) -> bool:
        return self.topic in (Topic.LETTER, Topic.OFFER)


def notices_for(faction: Faction, view: View, known: Iterable[Faction]) -> list[Notice]:
    """The latest that still hold, newest first. None names a faction that is not `known`."""
    addressed = (Q(faction=faction) | Q(faction=None)) & ~Q(topic=Topic.TO_GM)
    notes = Note.objects.filter(
        addressed, campaign=faction.campaign_id, withdrawn=False, settled=False
    )
    nth = Window(RowNumber(), partition_by=[F("day"), F("topic"), F("other")], order_by="pk")
    others = {each.pk: each for each in known}
    notices = (
        _notice(note, note.nth, others.get(note.other_id or 0))
        for note in notes.annotate(nth=nth).reverse()[:MOST_SHOWN]
        if not note.other_id or note.other_id in others
    )
    return [each for each in notices if each.topic != Topic.OFFER or _is_open(each, view)]


def _is_open(offer: Notice, view: View) -> bool:
    """It stands, and the faction has made none in return."""
    treaty = view.treaty(view.faction, offer.other)
    own = view.orders.stances.get(view.faction, {}).get(offer.other, treaty)
    return view.offers.get(offer.other) == offer.text and own <= treaty


def _notice(note: Note, nth: int, other: Faction | None) -> Notice:
    """Its id is not the row's, as gaps in those would count the notes to other factions."""
    mark, name = (other.mark, other.name) if other else ("", "")
    content = note.day, nth, note.topic, note.text, note.number, note.correction, mark
    return Notice(
        hashlib.sha256(ascii(content).encode()).hexdigest()[:8],
        note.day,
        Topic(note.topic),
        note.text,
        note.number,
        convert(note.correction, Correction) if note.correction else None,
        mark,
        name,
    )
