"""Writing a whole campaign to a file. `imports` reads it back."""

from collections.abc import Callable, Iterator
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
from battles.formats.export.writer import history_pieces, opening
from battles.models import Campaign, Note, Phase, VirtualUnit
from battles.rules.campaign.corrections import Correction
from battles.rules.campaign.units import Badge, Kind
from battles.services.campaign.changes import unlocked
from battles.services.campaign.storage.days import StoredDay, all_days
from battles.services.campaign.storage.orders import load_orders
from battles.services.campaign.storage.state import StoredWorld

P = TypeVar("P")
Progress = Callable[[int], None]  # is told the number of each day that is reached


def export_campaign(campaign: Campaign, *, progress: Progress | None = None) -> IO[bytes]:
    """A temporary file for the caller to read and close.

    It is in version 1, which every Riskweb imports, if that can hold the campaign.
    """
    with ExitStack() as on_failure, unlocked(campaign) as campaign:
        file = on_failure.enter_context(TemporaryFile())
        if _uses_anything_new(campaign) or not _write(file, campaign, 1, progress):
            _write(file, campaign, 2, progress)
        file.seek(0)
        on_failure.pop_all()
        return file


def _uses_anything_new(campaign: Campaign) -> bool:
    return (
        campaign.journal.exclude(action__in=version_1.ACTIONS).exists()
        or campaign.notes.exclude(topic__in=version_1.TOPICS).exists()
        or campaign.notes.filter(correction__isnull=False).exists()
    )


def _write(file: IO[bytes], campaign: Campaign, version: int, progress: Progress | None) -> bool:
    """Returns False as soon as the file is too large to be imported."""
    file.seek(0)
    file.truncate()
    file.write(opening(_present(StoredWorld(campaign), version), version))
    marks = dict(campaign.factions.values_list("pk", "mark"))
    for piece in history_pieces(
        _days(campaign, version, progress),
        (_part(parts.JournalPart, entry) for entry in campaign.journal.iterator(100)),
        (_note(note, marks) for note in campaign.notes.iterator(100)),
    ):
        file.write(piece)
        if version == 1 and file.tell() > parts.MAX_BYTES:
            return False
    return True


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
        orders=load_orders(world),
    )


def _days(campaign: Campaign, version: int, progress: Progress | None) -> Iterator[parts.DayPart]:
    last_dusk = None

    def part(stored: StoredDay) -> parts.DayPart:
        nonlocal last_dusk
        if progress:
            progress(stored.day.dawn.day)
        if version == 1:
            record = DayRecord.in_version_1(stored.day)
        else:
            record, last_dusk = DayRecord.of(stored.day, last_dusk), stored.day.dusk
        return parts.DayPart(stored.resolved, stored.undone, record, stored.events)

    return map(part, all_days(campaign))  # unlike a loop, it keeps no day once that is written


def _part(shape: type[P], row: object) -> P:
    return convert(row, shape, from_attributes=True)


def _note(note: Note, marks: dict[int, str]) -> parts.NotePart:
    """Whether it was withdrawn is left out, as that follows from the notes after it."""
    correction = from_json(note.correction, Correction) if note.correction else None
    faction = marks.get(note.faction_id or 0)
    return parts.NotePart(faction, note.day, note.topic, note.text, note.number, correction)


def _waiting(world: StoredWorld, row: VirtualUnit) -> parts.WaitingPart:
    badge = Badge(row.key, row.name, world.marks[row.faction_id], Kind(row.kind))
    return parts.WaitingPart(badge, row.stats, world.cells.get(row.territory_id or 0))
