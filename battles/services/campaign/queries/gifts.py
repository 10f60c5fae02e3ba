"""The gifts that a faction has made."""

from typing import NamedTuple

from battles.models import Note, Topic


class Gift(NamedTuple):
    day: int
    to: str
    coins: int
    stands: bool = True  # else a rollback has undone it


def gifts_from(key: str) -> list[Gift]:
    """Oldest first. Those that were undone stay in the list, so a gift's place never changes."""
    notes = Note.objects.filter(other__key=key, topic=Topic.GIFT)
    rows = notes.values_list("day", "faction__mark", "number", "withdrawn")
    return [Gift(day, to, coins, not withdrawn) for day, to, coins, withdrawn in rows]
