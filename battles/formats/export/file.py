"""A whole campaign as versioned JSON. It holds no link and no account."""

import json
from datetime import datetime, timedelta
from typing import Annotated, Literal

import msgspec
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from battles.errors import Unreadable
from battles.formats.export.records import DayRecord, StateRecord
from battles.formats.files import MEGABYTE
from battles.rules.campaign.board import Cell
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.limits import MAX_FACTIONS
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.units import Badge, Stats
from battles.rules.lengths import MAX_NAME_LENGTH, MAX_TEXT_LENGTH

FORMAT = "riskweb-campaign"
VERSION = 1
MAX_MEGABYTES = 256
MAX_BYTES = MAX_MEGABYTES * MEGABYTE
LARGEST_COUNT = 10**9

Count = Annotated[int, Meta(ge=0, le=LARGEST_COUNT)]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
Text = Annotated[str, Meta(max_length=MAX_TEXT_LENGTH)]
Moment = Annotated[datetime, Meta(tz=True)]
Plain = str | int | bool | None


class Header(Struct):
    format: str = ""
    version: int = 0


class FactionPart(Struct):
    mark: Annotated[str, Meta(pattern=r"\A[\w-]+\Z", max_length=MAX_NAME_LENGTH)]
    name: Name
    colour: Annotated[int, Meta(ge=0, lt=MAX_FACTIONS)]
    serial: Count
    saved: bool
    ready: bool


class SchedulePart(Struct):
    time_zone: str
    at_deadline: Literal["none", "lock", "resolve"]
    resolve_when_ready: bool
    first_deadline: Moment | None
    day_length: timedelta
    deadline: Moment | None
    paused_at: Moment | None


class WaitingPart(Struct):
    """A unit before day 1."""

    unit: Badge
    stats: Stats
    cell: Cell | None


class DayPart(Struct):
    resolved: Moment
    undone: bool
    record: DayRecord
    events: list[tuple[str, object]]


class JournalPart(Struct):
    at: Moment
    day: Count
    by: Annotated[str, Meta(max_length=150)]
    action: str
    subject: Text
    changes: dict[str, tuple[Plain, Plain]]
    reason: Text


class NotePart(Struct):
    faction: str | None
    day: Count
    topic: str
    text: Text
    number: int


class Export(Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    name: Name
    phase: Annotated[str, Meta(pattern=r"\A(setup|running|ended)\Z")]
    revealed: bool
    rules: HouseRules
    schedule: SchedulePart
    factions: list[FactionPart]
    state: StateRecord
    waiting: list[WaitingPart]
    orders: Orders
    days: list[DayPart]
    journal: list[JournalPart]
    notes: list[NotePart]


def write_export(export: Export) -> bytes:
    return msgspec.json.encode(export, order="deterministic") + b"\n"


def read_export(data: bytes) -> Export:
    """Only the shape is checked here; `export_checks` holds it to the rules."""
    if len(data) > MAX_BYTES:
        raise Unreadable(_("This file is larger than %(most)s MB.") % {"most": MAX_MEGABYTES})
    try:
        text = data.decode(json.detect_encoding(data))  # PowerShell's `>` writes UTF-16
        header = msgspec.json.decode(text, type=Header)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise Unreadable(
            _("This is not a whole Riskweb export: %(cause)s.") % {"cause": error}
        ) from error
    if header.format != FORMAT:
        raise Unreadable(_("This is not a Riskweb campaign export."))
    if header.version != VERSION:
        message = _("This export has format version %(found)s, and this Riskweb reads %(known)s.")
        raise Unreadable(message % {"found": header.version, "known": VERSION})
    try:
        return msgspec.json.decode(text, type=Export)
    except (msgspec.DecodeError, RecursionError) as error:
        raise damaged(str(error)) from error


def damaged(cause: str) -> Unreadable:
    return Unreadable(_("This export is damaged: %(cause)s") % {"cause": cause[:300]})
