"""What every live event shares (§11): a line for the players, and an entry in the journal.

The events themselves are in `boons`, `handover` and `sight`.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.utils.text import Truncator

from battles.models import Action, Campaign, Phase, Topic
from battles.rules.campaign.board import Cell
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log
from battles.services.campaign.names import checked_text
from battles.services.campaign.notes import notify
from battles.services.campaign.storage.state import StoredWorld

LONGEST_LIST = 300  # characters


class Telling(NamedTuple):
    """Who made the event, why, and what the players whom it touches are to read, if anything."""

    by: str
    reason: str
    line: str = ""


class LiveEvent:
    def __init__(self, campaign: Campaign, telling: Telling) -> None:
        self.world, self.telling = StoredWorld(campaign), telling

    def tell(self, faction: str, topic: Topic, text: str, number: int = 0) -> None:
        notify(self.world.campaign, self.world.factions[faction], topic, text=text, number=number)

    def record(
        self, action: Action, subject: str, audience: Iterable[str], **facts: object
    ) -> None:
        """Send the line to the `audience`, last, so that it tops their notices. Log the event."""
        by, reason, line = self.telling
        for faction in sorted(set(audience)) if line else ():
            self.tell(faction, Topic.STORY, line)
        changes = {what: (None, fact) for what, fact in {**facts, "line": line or None}.items()}
        log(self.world.campaign, action, by=by, subject=subject, reason=reason, changes=changes)

    def cell_names(self, cells: Iterable[Cell]) -> str:
        return listed(map(self.world.state.gazetteer.label, cells))


@contextmanager
def happening(campaign: Campaign, revision: int, telling: Telling) -> Iterator[LiveEvent]:
    reason = checked_text(telling.reason, field="reason")
    line = telling.line.strip() and checked_text(telling.line, field="line")
    with changing(campaign, Phase.RUNNING, revision=revision) as campaign:
        yield LiveEvent(campaign, Telling(telling.by, reason, line))


def listed(names: Iterable[str]) -> str:
    """Cut short, so that a notice or a journal's entry can hold it."""
    return Truncator(", ".join(names)).chars(LONGEST_LIST, truncate="…")
