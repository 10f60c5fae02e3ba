"""One cell of a map: `T`, `forest`, `Лес red`, `agua: azul`, `. r`, `land (Red Army)`."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from battles.formats.sheets.words import DASHES, TERRAINS, plain
from battles.rules.campaign.board import Terrain

GROUND = re.compile(
    rf"'?(?P<terrain>[^\W\d_]+|\S)(?P<gap>(?:, |[\s:/=_(\[{re.escape(DASHES)}])*)(?P<owner>[^,;|]*)"
)
WORD = re.compile(r"\w+|[.~]")
NOBODY = {"", ".", "NONE", "NOBODY", "NADIE", plain("ничья"), plain("никто")}


class MapCell(NamedTuple):
    terrain: Terrain
    owner: str | None


def read_ground(text: str) -> MapCell | None:
    match = GROUND.fullmatch(text)
    terrain = match and TERRAINS.read(match["terrain"])
    if not match or not terrain:
        return None
    gap, owner = match["gap"], match["owner"]
    if {"(", "["} & set(gap):
        owner = owner.rstrip(")] ")
    if plain(owner) in NOBODY and (gap or not owner or len(match["terrain"]) > 1):
        return MapCell(terrain, None)
    if not gap and (match["terrain"].isalpha() or all(map(TERRAINS.read, owner))):
        return None  # `T2` or `.T~`
    if ":" not in gap and len(owner) > 1 and TERRAINS.read(owner):
        return None  # `land/forest` is a doubt; a faction called Forest is `land: Forest`
    return MapCell(terrain, owner) if any(map(str.isalnum, owner)) else None


def is_ground(text: str) -> bool:
    return read_ground(text) is not None


def words_of(text: str) -> set[str]:
    return set(WORD.findall(plain(text)))


def resembles_ground(text: str, faction_words: set[str]) -> bool:
    """It has terrain, however misspelt or run together, and otherwise only factions."""
    rest = words_of(text) - (faction_words - TERRAINS.meanings.keys())
    return bool(rest) and all(get_close_matches(word, TERRAINS.meanings, 1, 0.75) for word in rest)
