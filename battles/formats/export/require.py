"""What the checks of an export are made of. Each raises `Unreadable`, and names the place."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields, is_dataclass

import msgspec
from django.utils.translation import gettext as _

from battles.formats.export.file import LARGEST_COUNT, damaged
from battles.narration.campaign.problems import explain
from battles.rules.campaign.board import Cell
from battles.rules.campaign.errors import RuleError
from battles.rules.campaign.state import State
from battles.rules.campaign.units import Badge
from battles.rules.lengths import MAX_KEY_LENGTH, MAX_NAME_LENGTH, MAX_TEXT_LENGTH


def check_parts(value: object, state: State, place: str, largest: int = LARGEST_COUNT) -> None:
    """Every cell is on the map, every unit's faction exists, and the database can hold the rest."""
    if isinstance(value, str):
        require(len(value) <= MAX_TEXT_LENGTH and "\0" not in value, place)
    elif isinstance(value, int):
        require(abs(value) <= largest, place)
    elif isinstance(value, Cell):
        require(value in state.board, place)
    else:
        if isinstance(value, Badge):
            require(value.faction in state.factions, place)
            require(0 < len(value.id) <= MAX_KEY_LENGTH, place)
            require(len(value.name) <= MAX_NAME_LENGTH, place)
        for part in parts_of(value):
            check_parts(part, state, place, largest)


def parts_of(value: object) -> Iterable[object]:
    if isinstance(value, msgspec.Struct):
        return msgspec.structs.astuple(value)
    if is_dataclass(value):
        return [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, dict):
        return value.items()
    return value if isinstance(value, Collection) and not isinstance(value, bytes) else ()


def distinct(values: Iterable[object]) -> bool:
    listed = list(values)
    return len(set(listed)) == len(listed)


def require(condition: bool, place: str) -> None:
    if not condition:
        raise damaged(_("%(place)s holds something impossible.") % {"place": place})


@contextmanager
def reading(place: str) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise damaged(f"{place}: {explain(error)}") from error
    except (LookupError, msgspec.ValidationError) as error:
        raise damaged(f"{place}: {error!r}") from error
