"""All that can change a treasury."""

from typing import NamedTuple

from battles.rules.campaign.events import Improved, IncomePaid, PlacePaid, Raised, UpkeepPaid


class Transfer(NamedTuple):
    """Coins that came at once, or went if they are negative."""

    coins: int
    other: str | None  # the faction that gave or got them; None for the GM


Payment = UpkeepPaid | IncomePaid | PlacePaid | Improved | Raised
Entry = Transfer | Payment


def coins_of(entry: Entry) -> int:
    """By how much it changed the treasury."""
    return -entry.coins if isinstance(entry, UpkeepPaid | Improved | Raised) else entry.coins
