"""Editions by name, and the markers that differ from battle to battle."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from battles.rules.dice.roll import ALLOWED, CLASSIC, SIDES, Options, Side


class Edition(StrEnum):
    CLASSIC = "classic"
    RISIKO = "risiko"
    TEG = "teg"
    LEGACY = "legacy"
    AD_2210 = "2210"
    LORD_OF_THE_RINGS = "lotr"
    OWN = "own"


class Marker(StrEnum):
    BUNKER = "bunker"
    AMMO_SHORTAGE = "ammo_shortage"
    FORTIFIED = "fortified"
    COMMANDERS = "commanders"
    SPACE_STATION = "space_station"
    LEADER = "leader"
    STRONGHOLD = "stronghold"


class Effect(NamedTuple):
    """Each marker adds `amount` to an option of its side, such as `defence_bonus`."""

    option: str
    amount: int
    sides: tuple[Side, ...] = ("defence",)
    most: int = 1


EFFECTS = {
    Marker.BUNKER: Effect("bonus", +1),
    Marker.AMMO_SHORTAGE: Effect("bonus", -1),
    Marker.FORTIFIED: Effect("bonus_all", +1),
    Marker.COMMANDERS: Effect("d8", 1, SIDES, most=3),
    Marker.SPACE_STATION: Effect("d8", 3),
    Marker.LEADER: Effect("bonus", +1, SIDES),
    Marker.STRONGHOLD: Effect("bonus", +1),
}


class Rules(NamedTuple):
    always: Options = CLASSIC
    markers: tuple[Marker, ...] = ()


EDITIONS = {
    Edition.CLASSIC: Rules(),
    Edition.RISIKO: Rules(Options(defence_dice=3)),
    Edition.TEG: Rules(Options(defence_dice=3, move_one_to_three=True)),
    Edition.LEGACY: Rules(markers=(Marker.BUNKER, Marker.AMMO_SHORTAGE, Marker.FORTIFIED)),
    Edition.AD_2210: Rules(markers=(Marker.COMMANDERS, Marker.SPACE_STATION)),
    Edition.LORD_OF_THE_RINGS: Rules(Options(uncapped=True), (Marker.LEADER, Marker.STRONGHOLD)),
    Edition.OWN: Rules(),  # the players set its options
}


def edition_with(options: Options) -> Edition:
    """The edition that has just these options and no markers; failing that, the players' own."""
    matching = (edition for edition, rules in EDITIONS.items() if rules == Rules(options))
    return next(matching, Edition.OWN)


def markers_for(edition: str, side: Side) -> list[Marker]:
    markers = EDITIONS[Edition(edition)].markers
    return [marker for marker in markers if side in EFFECTS[marker].sides]


def with_markers(options: Options, side: Side, held: Mapping[str, int]) -> Options:
    """Markers add up, as far as the option goes: a side never has over three eight-sided dice."""
    for marker, count in held.items():
        effect = EFFECTS[Marker(marker)]
        name = f"{side}_{effect.option}"
        total = getattr(options, name) + effect.amount * count
        options = replace(options, **{name: min(total, max(ALLOWED[name]))})
    return options
