"""Writing a whole campaign to a file. `imports` reads it back."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from tempfile import TemporaryFile
from typing import IO, TypeVar

from msgspec import convert

from battles.formats.export import file as parts
from battles.formats.export import version_1
from battles.formats.export.days import DayRecord
from battles.formats.export.house_rules import rules_by_name, rules_by_position
from battles.formats.export.records import StateRecord, from_json
from battles.formats.export.unit_records import OrdersRecord
from battles.formats.export.writer import list_pieces, opening
from battles.models import Campaign, Note, Phase, PlayedBy, VirtualUnit
from battles.rules.campaign.corrections import Correction
from battles.rules.campaign.units import Badge, Kind
from battles.services.campaign.changes import unlocked
from battles.services.campaign.extras import EXTRAS
from battles.services.campaign.storage.days import StoredDay, all_days
from battles.services.campaign.storage.orders import load_orders
from battles.services.campaign.storage.state import StoredWorld, boons_of

P = TypeVar("P")
Progress = Callable[[int], None]  # is told the number of each day that is reached


class NeedsVersion2(Exception):
    """A past day used something new, or the file has grown too large to be imported."""


def export_campaign(campaign: Campaign, *, progress: Progress | None = None) -> IO[bytes]:
    """A temporary file for the caller to read and close.

    It is in version 1, which every Riskweb imports, if that can hold the campaign.
    """
    with ExitStack() as on_failure, unlocked(campaign) as campaign:
        file = on_failure.enter_context(TemporaryFile())
        try:
            _write(file, campaign, 2 if _uses_anything_new(campaign) else 1, progress)
        except NeedsVersion2:
            _write(file, campaign, 2, progress)
        file.seek(0)
        on_failure.pop_all()
        return file


def _uses_anything_new(campaign: Campaign) -> bool:
    """Past days are slow to read, so they are looked at only as they are written."""
    world = StoredWorld(campaign)
    return (
        not version_1.holds(world.state, load_orders(world), world.rules)
        or any(row.boons or row.general is not None for row in world.unit_rows)  # unplaced ones
        or any(each.played_by != PlayedBy.PLAYERS for each in world.factions.values())
        or any(each.givers for each in world.factions.values())
        or bool(_extras(campaign))
        or not all(map(version_1.holds_entry, _journal(campaign)))
        or campaign.notes.exclude(topic__in=version_1.TOPICS).exists()
        or campaign.notes.filter(correction__isnull=False).exists()
    )


def _write(file: IO[bytes], campaign: Campaign, version: int, progress: Progress | None) -> None:
    file.seek(0)
    file.truncate()
    file.write(opening(_present(StoredWorld(campaign), version), version))
    marks = dict(campaign.factions.values_list("pk", "mark"))
    history: dict[str, Iterable[object]] = {
        "days": _days(campaign, version, progress),
        "journal": _journal(campaign),
        "notes": (_note(note, marks) for note in campaign.notes.iterator(100)),
    }
    for piece in list_pieces(history | _extras(campaign)):
        file.write(piece)
        if version == 1 and file.tell() > parts.MAX_BYTES:
            raise NeedsVersion2


def _present(world: StoredWorld, version: int) -> parts.Present:
    campaign = world.campaign
    before_day_one = campaign.phase == Phase.SETUP
    return parts.Present(
        name=campaign.name,
        phase=campaign.phase,
        revealed=campaign.revealed,
        rules=rules_by_position(world.rules) if version == 1 else rules_by_name(world.rules),
        schedule=_part(parts.SchedulePart, campaign),
        factions=[_part(parts.FactionPart, faction) for faction in world.factions.values()],
        state=StateRecord.of(replace(world.state, units={}) if before_day_one else world.state),
        waiting=[_waiting(world, row) for row in world.unit_rows if before_day_one],
        orders=OrdersRecord.of(load_orders(world)),
    )


def _days(campaign: Campaign, version: int, progress: Progress | None) -> Iterator[parts.DayPart]:
    factions, last_dusk = tuple(campaign.factions.values_list("mark", flat=True)), None

    def part(stored: StoredDay) -> parts.DayPart:
        nonlocal last_dusk
        if progress:
            progress(stored.day.dawn.day)
        if version == 1:
            all_were_there = stored.undone or stored.day.dawn.factions == factions
            if not (all_were_there and version_1.holds_day(stored.day, stored.events)):
                raise NeedsVersion2
            record = DayRecord.in_version_1(stored.day)
        else:
            record, last_dusk = DayRecord.of(stored.day, last_dusk), stored.day.dusk
        return parts.DayPart(stored.resolved, stored.undone, record, stored.events)

    return map(part, all_days(campaign))  # unlike a loop, it keeps no day once that is written


def _journal(campaign: Campaign) -> Iterator[parts.JournalPart]:
    return (_part(parts.JournalPart, entry) for entry in campaign.journal.iterator(100))


def _extras(campaign: Campaign) -> dict[str, Iterable[object]]:
    """Those that are not empty."""
    return {extra.key: items for extra in EXTRAS if (items := list(extra.export(campaign)))}


def _part(shape: type[P], row: object) -> P:
    return convert(row, shape, from_attributes=True)


def _note(note: Note, marks: dict[int, str]) -> parts.NotePart:
    """Whether it was withdrawn is left out, as that follows from the notes after it."""
    correction = from_json(note.correction, Correction) if note.correction else None
    return parts.NotePart(
        faction=marks.get(note.faction_id or 0),
        day=note.day,
        topic=note.topic,
        text=note.text,
        number=note.number,
        correction=correction,
        other=marks.get(note.other_id or 0),
        signed=note.signed,
        settled=note.settled,
    )


def _waiting(world: StoredWorld, row: VirtualUnit) -> parts.WaitingPart:
    badge = Badge(row.key, row.name, world.marks[row.faction_id], Kind(row.kind))
    cell = world.cells.get(row.territory_id or 0)
    return parts.WaitingPart(badge, row.stats, cell, boons_of(row), row.general)
