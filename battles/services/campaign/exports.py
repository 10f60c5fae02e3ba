"""A whole campaign out to a file, and back in as a new one."""

from dataclasses import replace
from typing import TypeVar

from django.db import transaction
from msgspec import convert
from msgspec.structs import asdict

from battles.formats.export import file as parts
from battles.formats.export.checks import check_export, require
from battles.formats.export.file import Export, read_export, write_export
from battles.formats.export.records import (
    DayRecord,
    StateRecord,
    events_from_json,
    events_to_json,
    from_json,
    to_json,
)
from battles.models import (
    Action,
    Campaign,
    Day,
    Faction,
    JournalEntry,
    Note,
    Phase,
    Topic,
    VirtualUnit,
)
from battles.rules.campaign.units import Badge, Kind
from battles.services.campaign.changes import locked
from battles.services.campaign.days import begin_day
from battles.services.campaign.founding import lay_out, new_campaign
from battles.services.campaign.journal import log
from battles.services.campaign.storage.orders import load_orders
from battles.services.campaign.storage.state import StoredWorld

P = TypeVar("P")


def export_campaign(campaign: Campaign) -> bytes:
    with locked(campaign) as campaign:
        world = StoredWorld(campaign)
        before_day_one = campaign.phase == Phase.SETUP
        export = Export(
            name=campaign.name,
            phase=campaign.phase,
            revealed=campaign.revealed,
            rules=world.rules,
            schedule=_part(parts.SchedulePart, campaign),
            factions=[_part(parts.FactionPart, faction) for faction in world.factions.values()],
            state=StateRecord.of(replace(world.state, units={}) if before_day_one else world.state),
            waiting=[_waiting(world, row) for row in world.unit_rows if before_day_one],
            orders=load_orders(world),
            days=[
                parts.DayPart(
                    day.resolved, day.undone, from_json(day.record, DayRecord), day.events
                )
                for day in campaign.days.all()
            ],
            journal=[_part(parts.JournalPart, entry) for entry in campaign.journal.all()],
            notes=[
                parts.NotePart(
                    world.marks.get(note.faction_id), note.day, note.topic, note.text, note.number
                )
                for note in campaign.notes.all()
            ],
        )
    return write_export(export)


def import_campaign(*, data: bytes, by: str = "") -> Campaign:
    """A new campaign, with new links. If its deadline has passed meanwhile, it starts paused."""
    export = read_export(data)
    check_export(export)
    require(all(entry.action in Action.values for entry in export.journal), "journal")
    require(all(note.topic in Topic.values for note in export.notes), "notes")
    state = export.state.state()
    with transaction.atomic():
        campaign = new_campaign(
            export.name,
            state.board,
            export.rules,
            phase=export.phase,
            revealed=export.revealed,
            **asdict(export.schedule),
        )
        Faction.objects.bulk_create(
            Faction(campaign=campaign, **asdict(faction)) for faction in export.factions
        )
        lay_out(campaign, state, export.orders)
        _add_waiting_and_history(StoredWorld(campaign), export)
        log(campaign, Action.IMPORTED, by=by)
        if campaign.is_overdue:
            begin_day(campaign, paused=True)
        return campaign


def _part(shape: type[P], row: object) -> P:
    return convert(row, shape, from_attributes=True)


def _waiting(world: StoredWorld, row: VirtualUnit) -> parts.WaitingPart:
    badge = Badge(row.key, row.name, world.marks[row.faction_id], Kind(row.kind))
    return parts.WaitingPart(badge, row.stats, world.cells.get(row.territory_id or 0))


def _add_waiting_and_history(world: StoredWorld, export: Export) -> None:
    campaign = world.campaign
    VirtualUnit.objects.bulk_create(
        VirtualUnit(
            campaign=campaign,
            faction=world.factions[each.unit.faction],
            key=each.unit.id,
            name=each.unit.name,
            kind=each.unit.kind.value,
            age=age,
            territory_id=world.territory_ids[each.cell] if each.cell else None,
            **each.stats._asdict(),
        )
        for age, each in enumerate(export.waiting)
    )
    Day.objects.bulk_create(
        Day(
            campaign=campaign,
            number=day.record.dawn.day,
            resolved=day.resolved,
            undone=day.undone,
            record=to_json(day.record),
            events=events_to_json(events_from_json(day.events)),
        )
        for day in export.days
    )
    JournalEntry.objects.bulk_create(
        JournalEntry(campaign=campaign, **asdict(entry)) for entry in export.journal
    )
    Note.objects.bulk_create(
        Note(
            campaign=campaign, **asdict(note) | {"faction": world.factions.get(note.faction or "")}
        )
        for note in export.notes
    )
