"""The shape of an export: a whole campaign as JSON. It holds no link and no account."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from typing import Annotated, Any, Literal, NamedTuple

from django.utils.translation import gettext as _
from msgspec import Meta, Raw, Struct

from battles.errors import Unreadable
from battles.formats.export.days import DayRecord, Givers
from battles.formats.export.records import StateRecord
from battles.formats.export.unit_records import OrdersRecord
from battles.formats.files import MEGABYTE
from battles.rules.campaign.board import Cell
from battles.rules.campaign.corrections import Correction
from battles.rules.campaign.limits import MAX_FACTIONS
from battles.rules.campaign.units import Badge, Boon, Stats
from battles.rules.lengths import MAX_NAME_LENGTH, MAX_TEXT_LENGTH

FORMAT = "riskweb-campaign"
VERSIONS = 1, 2
MAX_MEGABYTES = 256  # of a version 1 file, and of any upload
MAX_BYTES = MAX_MEGABYTES * MEGABYTE
LARGEST_COUNT = 10**9

Count = Annotated[int, Meta(ge=0, le=LARGEST_COUNT)]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
Text = Annotated[str, Meta(max_length=MAX_TEXT_LENGTH)]
Moment = Annotated[datetime, Meta(tz=True)]
Plain = str | int | bool | None


class FactionPart(Struct, omit_defaults=True):
    mark: Annotated[str, Meta(pattern=r"\A[\w-]+\Z", max_length=MAX_NAME_LENGTH)]
    name: Name
    colour: Annotated[int, Meta(ge=0, lt=MAX_FACTIONS)]
    serial: Count
    saved: bool
    ready: bool
    played_by: Literal["players", "gm", "guard", "raid"] = (
        "players"  # from version 2, like `givers`
    )
    givers: Givers = {}


class SchedulePart(Struct):
    time_zone: str
    at_deadline: Literal["none", "lock", "resolve"]
    resolve_when_ready: bool
    first_deadline: Moment | None
    day_length: timedelta
    deadline: Moment | None
    paused_at: Moment | None


class WaitingPart(Struct, omit_defaults=True):
    """A unit before day 1."""

    unit: Badge
    stats: Stats
    cell: Cell | None
    boons: tuple[Boon, ...] = ()  # from version 2, like `general`
    general: Count | None = None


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


class NotePart(Struct, omit_defaults=True):
    faction: str | None
    day: Count
    topic: str
    text: Text
    number: int
    correction: Correction | None = None  # from version 2, as are those below
    other: str | None = None
    signed: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)] = ""
    settled: bool = False


class Present(Struct, kw_only=True):
    """The campaign as it stands: all of an export but its history."""

    name: Name
    phase: Annotated[str, Meta(pattern=r"\A(setup|running|ended)\Z")]
    revealed: bool
    rules: dict[str, Any]
    schedule: SchedulePart
    factions: list[FactionPart]
    state: StateRecord
    waiting: list[WaitingPart]
    orders: OrdersRecord


class Export(NamedTuple):
    """The history can be long, so each of its lists is read once, an item at a time."""

    present: Present
    days: Iterable[DayPart]
    journal: Iterable[JournalPart]
    notes: Iterable[NotePart]
    keys: Mapping[str, Raw]  # all of the file's, not yet decoded, for `reader.read_list`


def damaged(cause: str) -> Unreadable:
    return Unreadable(_("This export is damaged: %(cause)s") % {"cause": cause[:300]})
