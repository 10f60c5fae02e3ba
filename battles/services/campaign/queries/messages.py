"""What a faction has written and been sent, read only when a page asks for it."""

from typing import NamedTuple

from django.db.models import Q

from battles.models import Faction, Note, Topic
from battles.services.campaign.queries.briefing import Briefing

MOST_SHOWN = 50


class Message(NamedTuple):
    day: int
    text: str
    is_own: bool
    signed: str  # by a general


def conversation(briefing: Briefing, other: str = "") -> list[Message]:
    """The latest messages to and from a faction that it knows of, or else the GM. Newest first."""
    own = Faction.objects.get(key=briefing.key)
    if other:
        pair = Q(faction=own, other__mark=other) | Q(faction__mark=other, other=own)
        between = pair & Q(topic=Topic.LETTER)
    else:
        to_all = Q(faction=None, topic=Topic.MESSAGE)
        between = Q(faction=own, topic__in=[Topic.MESSAGE, Topic.TO_GM]) | to_all
    notes = Note.objects.filter(between, campaign=own.campaign_id).reverse()[:MOST_SHOWN]
    return [
        Message(
            note.day, note.text, note.topic == Topic.TO_GM or note.other_id == own.pk, note.signed
        )
        for note in notes
    ]
