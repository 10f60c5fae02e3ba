"""Looking back on a campaign's resolved days and its journal, as only its GMs may."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from battles.formats.export.records import DayRecord, events_from_json, from_json, read_owners
from battles.models import Action, Campaign, JournalEntry, Phase
from battles.rules.campaign.day import Dusk
from battles.rules.campaign.events import Event
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.units import Unit
from battles.services.campaign.days import PlayedDay


class Standing(NamedTuple):
    """By faction's mark, at the end of a day. Strength is all stored stats added up."""

    day: int
    cells: Counter[str]
    strength: Counter[str]


def resolved_days(campaign: Campaign) -> list[int]:
    return list(campaign.days.filter(undone=False).values_list("number", flat=True))


def past_day(campaign: Campaign, number: int) -> PlayedDay | None:
    day = campaign.days.filter(undone=False, number=number).first()
    if not day:
        return None
    record = from_json(day.record, DayRecord)
    dusk = Dusk(record.dusk.state(), tuple(events_from_json(day.events)), Orders())
    return PlayedDay(record.dawn.state(), record.orders, record.rules, dusk)


def events_by_day(campaign: Campaign) -> Iterator[tuple[int, list[Event]]]:
    days = campaign.days.filter(undone=False).values_list("number", "events")
    return ((number, events_from_json(events)) for number, events in days)


def standings(campaign: Campaign) -> list[Standing]:
    """The first dawn, then each dusk. Sightings, the bulk of a record, stay in the database."""
    days = campaign.days.filter(undone=False)
    start = days.values_list("number", "record__dawn__owners", "record__dawn__units")[:1]
    dusks = days.values_list("number", "record__dusk__owners", "record__dusk__units")
    return [
        *(_standing(number - 1, owners, units) for number, owners, units in start),
        *(_standing(*dusk) for dusk in dusks),
    ]


def made_while_setting_up(campaign: Campaign, entries: Iterable[JournalEntry]) -> set[JournalEntry]:
    """Each is told by the next change of phase, as a founded campaign never logs a start."""
    turns = list(campaign.journal.filter(action__in=[Action.STARTED, Action.BACK_TO_SETUP]))

    def is_early(entry: JournalEntry) -> bool:
        turn = next((each for each in turns if each.pk > entry.pk), None)
        return turn.action == Action.STARTED if turn else campaign.phase == Phase.SETUP

    return set(filter(is_early, entries))


def _standing(day: int, owners: list[str], units: object) -> Standing:
    strength: Counter[str] = Counter()
    for unit in from_json(units, list[Unit]):
        strength[unit.faction] += sum(unit.stats)
    return Standing(day, Counter(read_owners(owners).values()), strength)
