"""The lists that features add to an export. One with any item in it needs version 2."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from battles.models import Campaign
from battles.services.campaign.bulletin_exports import BulletinPart, add_bulletins, bulletins_of
from battles.services.campaign.storage.generals import GeneralPart, add_generals, generals_of
from battles.services.campaign.storage.state import StoredWorld
from battles.services.campaign.underlay import export_underlay, restore_underlay

P = TypeVar("P")


@dataclass(frozen=True)
class Extra(Generic[P]):
    key: str  # in the file
    part: type[P]  # the shape of one item
    export: Callable[[Campaign], Iterable[P]]
    restore: Callable[[StoredWorld, Iterable[P]], None]  # after the map, factions and units


EXTRAS: list[Extra[Any]] = [
    Extra("underlay", bytes, export=export_underlay, restore=restore_underlay),
    Extra("generals", GeneralPart, export=generals_of, restore=add_generals),
    Extra("news", BulletinPart, export=bulletins_of, restore=add_bulletins),
]
