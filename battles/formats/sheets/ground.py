"""One cell of a map: `T`, `forest`, `Лес red`, `agua: azul`, `. r`, `land (Red Army)`."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from battles.formats.sheets.words import DASHES, NO_OWNER, TERRAINS, plain
from battles.rules.campaign.board import Terrain

GROUND = re.compile(
    rf"'?(?P<terrain>[^\W\d_]+|\d+|\S)"
    rf"(?P<gap>(?:, |[\s:/=_(\[{re.escape(DASHES)}])*)(?P<owner>[^,;|]*)"
)
WORD = re.compile(r"\w+|[.~]")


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
    if plain(owner) in NO_OWNER and (gap or not owner or len(match["terrain"]) > 1):
        return MapCell(terrain, None)
    if not gap and (match["terrain"].isalpha() or all(map(TERRAINS.read, owner))):
        return None  # `T2` or `.T~`
    if ":" not in gap and len(owner) > 1 and TERRAINS.read(owner):
        return None  # `land/forest` is unclear; a faction called Forest is `land: Forest`
    return MapCell(terrain, owner) if any(map(str.isalnum, owner)) else None


def is_ground(text: str) -> bool:
    return read_ground(text) is not None


def split_unknown(text: str) -> tuple[str, str | None]:
    """The word that stands where a terrain should, and the owner: `grass` and `Red`."""
    match = GROUND.fullmatch(text)
    if match and match["gap"] and not TERRAINS.read(match["terrain"]):
        with_a_terrain = read_ground(f"land{text[match.end('terrain') :]}")
        if with_a_terrain:
            return match["terrain"], with_a_terrain.owner
    return text, None


def words_of(text: str) -> set[str]:
    return set(WORD.findall(plain(text)))


def resembles_ground(text: str, faction_words: set[str]) -> bool:
    """True if each of its words is a faction's or is close to a terrain, and one is a terrain."""
    rest = words_of(text) - (faction_words - TERRAINS.meanings.keys())
    return bool(rest) and all(get_close_matches(word, TERRAINS.meanings, 1, 0.75) for word in rest)
