"""Making a new campaign from an export.

It is written in many short transactions, so that other games go on meanwhile. Until the last of
them it is marked as `importing`, which hides it from everything else.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from itertools import islice
from typing import IO, TypeVar

from django.contrib.auth.models import User
from django.db import models, transaction
from django.db.models import QuerySet
from django.utils import timezone
from msgspec.structs import asdict

from battles.formats.export import checks
from battles.formats.export.file import Export, Present
from battles.formats.export.reader import read_export, read_list
from battles.formats.export.records import to_json
from battles.formats.export.require import check_parts, require
from battles.models import (
    Action,
    Campaign,
    Faction,
    JournalEntry,
    Note,
    Sighting,
    Topic,
    VirtualUnit,
)
from battles.rules.campaign.state import State
from battles.services.campaign.days import begin_day
from battles.services.campaign.exports import Progress
from battles.services.campaign.extras import EXTRAS
from battles.services.campaign.founding import lay_out, new_campaign
from battles.services.campaign.journal import log
from battles.services.campaign.notes import withdraw_undone
from battles.services.campaign.storage.days import DayWriter
from battles.services.campaign.storage.state import StoredWorld

M = TypeVar("M", bound=models.Model)

BETWEEN_FACTIONS = Topic.LETTER, Topic.GIFT, Topic.OFFER, Topic.TREATY
ROWS_AT_ONCE = 500
ABANDONED_AFTER = timedelta(days=1)


def import_campaign(*, file: IO[bytes], progress: Progress | None = None) -> Campaign:
    """A new campaign, with new links and no GM."""
    with unfinished_import(file=file, progress=progress) as campaign:
        finish_import(campaign=campaign, master=None)
        return campaign


@contextmanager
def unfinished_import(*, file: IO[bytes], progress: Progress | None = None) -> Iterator[Campaign]:
    """The whole campaign, still hidden. It is deleted again unless `finish_import` is called."""
    export = read_export(file)
    present = export.present
    state, rules = checks.checked_present(present)
    unfinished = Campaign.with_unfinished_imports.filter(importing=True)
    _discard(unfinished.filter(created__lt=timezone.now() - ABANDONED_AFTER))  # left by a crash
    campaign = new_campaign(
        present.name,
        state.board,
        rules,
        importing=True,
        phase=present.phase,
        revealed=present.revealed,
        **asdict(present.schedule),
    )
    try:
        world = _add_present(campaign, present, state)
        _add_history(world, state, export, progress)
        _add_extras(world, state, export)
        yield campaign
    finally:
        _discard(unfinished.filter(pk=campaign.pk))


def finish_import(*, campaign: Campaign, master: User | None) -> None:
    """If its deadline has passed since it was exported, it starts with the clock paused."""
    with transaction.atomic():
        campaign.importing = False
        campaign.save(update_fields=["importing"])
        if master:
            campaign.masters.add(master)
        log(campaign, Action.IMPORTED, by=master.username if master else "")
        if campaign.is_overdue:
            begin_day(campaign, paused=True)


def _add_present(campaign: Campaign, present: Present, state: State) -> StoredWorld:
    Faction.objects.bulk_create(
        Faction(campaign=campaign, **asdict(faction)) for faction in present.factions
    )
    lay_out(campaign, replace(state, sightings={}), present.orders.orders())
    world = StoredWorld(campaign)
    _create(Sighting, _sightings(world, state))
    VirtualUnit.objects.bulk_create(
        VirtualUnit(
            campaign=campaign,
            faction=world.factions[each.unit.faction],
            key=each.unit.id,
            name=each.unit.name,
            kind=each.unit.kind.value,
            age=age,
            territory_id=world.territory_ids[each.cell] if each.cell else None,
            boons=to_json(each.boons),
            general=each.general,
            **each.stats._asdict(),
        )
        for age, each in enumerate(present.waiting)
    )
    return world


def _sightings(world: StoredWorld, state: State) -> Iterator[Sighting]:
    for mark, known in state.sightings.items():
        yield from (world.sighting_row(mark, cell, seen) for cell, seen in known.items())


def _add_history(
    world: StoredWorld, state: State, export: Export, progress: Progress | None
) -> None:
    writer = DayWriter(world.campaign)
    for resolved, undone, day, events in checks.checked_days(export.days, state):
        if progress:
            progress(day.dawn.day)
        writer.add(day, events, resolved=resolved, undone=undone)
    _create(JournalEntry, _journal(world, state, export))
    _create(Note, _notes(world, state, export))
    withdraw_undone(world.campaign)


def _add_extras(world: StoredWorld, state: State, export: Export) -> None:
    for extra in EXTRAS:
        parts = list(read_list(export, extra.key, extra.part))
        check_parts(parts, state, extra.key, largest=checks.LARGEST_TREASURY)
        extra.restore(world, parts)


def _journal(world: StoredWorld, state: State, export: Export) -> Iterator[JournalEntry]:
    for entry in export.journal:
        checks.check_journal_entry(entry, state)
        require(entry.action in Action.values, "journal")
        yield JournalEntry(campaign=world.campaign, **asdict(entry))


def _notes(world: StoredWorld, state: State, export: Export) -> Iterator[Note]:
    for note in export.notes:
        checks.check_note(note, state)
        require(note.topic in Topic.values, "notes")
        faction, other = (world.factions.get(mark or "") for mark in (note.faction, note.other))
        require(bool(faction and other) == (note.topic in BETWEEN_FACTIONS), "notes")
        require(bool(faction) or note.topic != Topic.TO_GM, "notes")
        yield Note(campaign=world.campaign, **to_json(note) | {"faction": faction, "other": other})


def _create(model: type[M], rows: Iterable[M]) -> None:
    rows = iter(rows)
    while batch := list(islice(rows, ROWS_AT_ONCE)):
        model._default_manager.bulk_create(batch)


def _discard(campaigns: QuerySet[Campaign]) -> None:
    """The bulk goes a piece at a time, as it came."""
    for campaign in campaigns:
        for day in campaign.days.only("campaign"):
            day.delete()
        for faction in campaign.factions.all():
            faction.sightings.all().delete()
            faction.days.all().delete()
        campaign.delete()
