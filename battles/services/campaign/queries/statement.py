"""Every coin that has come into a faction's treasury, or left it.

Nothing is stored for it. A day's grants and gifts are in the notes, and its night's income and
spending in its events, so a rollback or an import carries the statement along.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple, get_args

from django.db.models import Q

from battles.formats.export.records import events_from_json
from battles.models import Faction, Note, Topic
from battles.rules.campaign.ledger import Entry, Payment, Transfer, coins_of
from battles.services.transactions import reading

DAYS_SHOWN = 10
PAYMENTS = {event.__name__ for event in get_args(Payment)}


class Account(NamedTuple):
    """One day of a statement."""

    day: int
    entries: list[Entry]
    closing: int


class Statement(NamedTuple):
    first_day: int
    last_day: int
    opening: int  # before anything on the first day
    accounts: list[Account]  # oldest first, without the days on which no coin moved


def statement(key: str, last_day: int | None = None) -> Statement:
    """Of the days up to `last_day`, or to today. It is worked back from the treasury as it is."""
    with reading():
        faction = Faction.objects.select_related("campaign").get(key=key)
        last_day = min(last_day or faction.campaign.day, faction.campaign.day)
        first_day = max(1, last_day - DAYS_SHOWN + 1)
        days: defaultdict[int, list[Entry]] = defaultdict(list)
        for day, entry in (*_transfers(faction, first_day), *_payments(faction, first_day)):
            days[day].append(entry)
    balance, accounts = faction.treasury, []
    for day in sorted(days, reverse=True):
        if day <= last_day:
            accounts.append(Account(day, days[day], balance))
        balance -= sum(map(coins_of, days[day]))
    # Before day 1, the GM may have set the treasury to less than they had granted.
    if balance < 0 and accounts:
        accounts[-1].entries.append(Transfer(balance, None))
    return Statement(first_day, last_day, max(balance, 0), accounts[::-1])


def _transfers(faction: Faction, first_day: int) -> Iterator[tuple[int, Entry]]:
    notes = Note.objects.filter(
        Q(faction=faction) | Q(other=faction),
        topic__in=[Topic.COINS, Topic.GIFT],
        day__gte=first_day,
        withdrawn=False,
    )
    for day, coins, to, giver in notes.values_list("day", "number", "faction__mark", "other__mark"):
        yield day, Transfer(coins, giver) if to == faction.mark else Transfer(-coins, to)


def _payments(faction: Faction, first_day: int) -> Iterator[tuple[int, Entry]]:
    days = faction.days.filter(number__gte=first_day).values_list("number", "events")
    for day, stored in days.iterator(chunk_size=DAYS_SHOWN):
        for event in events_from_json(each for each in stored if each[0] in PAYMENTS):
            if isinstance(event, Payment) and coins_of(event):
                yield day, event
