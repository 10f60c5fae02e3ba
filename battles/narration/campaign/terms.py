"""The campaign's vocabulary."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Terrain
from battles.rules.campaign.house import CELLS_PER_INCOME
from battles.rules.campaign.orders import Means
from battles.rules.campaign.state import Treaty
from battles.rules.campaign.stats import Modifier, Whose
from battles.rules.campaign.units import Kind, Stat

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise

Words = Mapping[str, "StrPromise"]

ALPHABETS: Words = {
    Alphabet.LATIN: pgettext_lazy("alphabet", "Latin: A, B, C"),
    Alphabet.CYRILLIC: pgettext_lazy("alphabet", "Cyrillic: А, Б, В"),
}
KINDS: Words = {
    Kind.ARMY: pgettext_lazy("kind of unit", "army"),
    Kind.MACHINE: pgettext_lazy("kind of unit", "machine"),
    Kind.SHIP: pgettext_lazy("kind of unit", "ship"),
    Kind.FORT: pgettext_lazy("kind of unit", "fort"),
}
STATS: Words = {
    Stat.ATTACK: pgettext_lazy("stat", "attack"),
    Stat.DEFENCE: pgettext_lazy("stat", "defence"),
    Stat.SPEED: pgettext_lazy("stat", "speed"),
    Stat.RECON: pgettext_lazy("stat", "recon"),
}
TERRAINS: Words = {
    Terrain.LAND: pgettext_lazy("terrain", "land"),
    Terrain.FOREST: pgettext_lazy("terrain", "forest"),
    Terrain.WATER: pgettext_lazy("terrain", "water"),
    Terrain.MOUNTAINS: pgettext_lazy("terrain", "mountains"),
}
TREATIES: Words = {
    Treaty.WAR: pgettext_lazy("treaty", "war"),
    Treaty.PEACE: pgettext_lazy("treaty", "peace"),
    Treaty.ALLIANCE: pgettext_lazy("treaty", "alliance"),
}
TERRITORIES: Words = {
    Whose.OWN: pgettext_lazy("modifier", "own territory"),
    Whose.ENEMY: pgettext_lazy("modifier", "enemy territory"),
    Whose.NOBODY: pgettext_lazy("modifier", "nobody’s territory"),
}
MODIFIERS: Words = {
    **TERRAINS,
    **TERRITORIES,
    "wounded": pgettext_lazy("modifier", "carrying wounded"),
    "penalty": pgettext_lazy("modifier", "penalty"),
    "boon": pgettext_lazy("modifier", "boon"),
}
MEANS: Words = {
    Means.COINS: pgettext_lazy("means of improving", "coins"),
    Means.AGITATION: pgettext_lazy("means of improving", "agitation"),
    Means.DIPLOMACY: pgettext_lazy("means of improving", "diplomacy"),
}


def modifier_name(modifier: Modifier) -> str:
    """A boon goes by its own name, if the reader may know it."""
    return modifier.boon or str(MODIFIERS[modifier.source])


def rule_labels() -> dict[str, str]:
    return {
        "cells_per_free_unit": _("Cells for each free unit"),
        "upkeep": _("Upkeep of a further unit, in coins"),
        "hunger": _("Points lost to hunger"),
        "income": _("Income for each %(cells)s cells") % {"cells": CELLS_PER_INCOME},
        "unit_price": _("Price of a unit"),
        "point_price": _("Price of a stat point"),
        "recovery_percent": _("Share of the wounded that recovers, in percent"),
        "scouting_range": _("Scouting range"),
        "public_borders": _("Borders are public"),
        "last_day": _("Last day"),
        "reveal_at_end": _("All is revealed after the last day"),
        "stances": _("Factions may make and break treaties"),
        "treachery": _("Treachery: a treaty is broken without warning"),
        "gifts": _("Factions may give each other coins"),
        "messages": _("Factions may write to each other"),
    }


def choices(words: Words) -> list[tuple[str, "StrPromise"]]:
    """For a form's or a model's field."""
    return [(str(value), word) for value, word in words.items()]
