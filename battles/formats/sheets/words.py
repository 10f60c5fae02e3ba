"""The words that a sheet may use. All three languages are read, whichever the reader's is."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Generic, TypeVar

from django.utils.translation import get_language

from battles.formats.numbers import read_whole_number
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Terrain
from battles.rules.campaign.units import Kind

Meaning = TypeVar("Meaning", bound=str)
LANGUAGES = ("en", "es", "ru")
DASHES = "-–—−"


def plain(text: str) -> str:
    """Without case or accents, and with Cyrillic look-alikes as their Latin twins."""
    letters = unicodedata.normalize("NFKD", text.upper())
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return Alphabet.LATIN.adopt_twins(unaccented)


def read_number(text: str) -> int | None:
    """A spreadsheet may write 5 as `5.0` or `5,00`, and keep it as text with `'5`."""
    return read_whole_number(re.sub(r"^'|[.,]0{0,2}$", "", text))


class Vocabulary(Generic[Meaning]):
    """Each meaning has a comma-separated list: its word in each of `LANGUAGES`, then synonyms."""

    def __init__(self, words: Mapping[Meaning, str]) -> None:
        self.words = {meaning: listed.split(", ") for meaning, listed in words.items()}
        self.meanings = {
            plain(word): meaning for meaning, listed in self.words.items() for word in listed
        }

    def read(self, text: str) -> Meaning | None:
        return self.meanings.get(plain(text))

    def word(self, meaning: Meaning) -> str:
        """In the current language."""
        language = get_language()[:2]
        return self.words[meaning][LANGUAGES.index(language) if language in LANGUAGES else 0]

    def __str__(self) -> str:
        return ", ".join(map(self.word, self.words))


NO_OWNER = {
    plain(word)
    for words in (
        ", ., none, nobody, nobody's, nobody’s, no one, no one's, no one’s, unowned",
        "nadie, de nadie, ninguno, ninguna, sin dueño",
        "никто, ничей, ничья, ничьё, ничьи, ничейный, ничейная, ничейное, ничья территория",
    )
    for word in words.split(", ")
}
# These mean nobody's too, unless the campaign has a faction of that name.
NEUTRAL = {
    plain(word)
    for words in (
        "neutral, neutrals",
        "neutrales, neutro, neutra",
        "нейтральный, нейтральная, нейтральное, нейтральные, нейтрал, нейтралы",
    )
    for word in words.split(", ")
}
TERRAINS = Vocabulary(
    {
        Terrain.LAND: "land, tierra, суша, земля, ., ·",
        Terrain.FOREST: "forest, bosque, лес, T",
        Terrain.WATER: "water, agua, вода, sea, mar, море, ~, ∼, ≈",
        Terrain.MOUNTAINS: "mountains, montañas, горы, mountain, montaña, гора, ^, ▲",
    }
)
KINDS = Vocabulary(
    {
        Kind.ARMY: "army, ejército, армия",
        Kind.MACHINE: "machine, máquina, техника, машина, военная техника",
        Kind.SHIP: "ship, barco, корабль, buque, navío, nave",
        Kind.FORT: "fort, fuerte, укрепление, fortaleza, fortificación, укрепления, форт, крепость",
    }
)
HEADINGS = Vocabulary(
    {
        "name": "name, nombre, название, имя, unit, unit name, unidad, отряд",
        "faction": "faction, facción, фракция, side, bando, сторона",
        "kind": "kind, tipo, вид, type, clase, тип",
        "attack": "attack, ataque, атака",
        "defence": "defence, defensa, защита, defense, оборона",
        "speed": "speed, velocidad, скорость",
        "recon": "recon, exploración, разведка, reconnaissance, reconocimiento",
        "cell": "cell, casilla, клетка, position, location, celda, posición, ячейка, позиция",
        "general": "general, general, генерал, полководец",
    }
)
