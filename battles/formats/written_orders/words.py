"""A line's words, and the words that orders are given in. All three languages are always read."""

import re
import unicodedata
from enum import Enum, auto
from typing import NamedTuple

from battles.formats.sheets.words import plain

# Letters, digits, or one sign. Punctuation and arrows only part words, but `?` or `/` may hide a
# second meaning, so such a sign is a word, and one that no order has.
WORD = re.compile(r"""[^\W\d_]+|\d+|[^\s_,;:.…!¡()\[\]"'’‘“”„«»`´|*•·=>→⇒⟶➔➜➡\-‐–—−]""")


class Word(NamedTuple):
    text: str
    start: int
    end: int
    plain: str


class Verb(Enum):
    MARCH = auto()
    HOLD = auto()
    RETREAT = auto()
    WITH_WOUNDED = auto()
    WITHOUT_WOUNDED = auto()
    SCOUT = auto()
    FROM = auto()


def tidied(text: str) -> str:
    """Without the invisible characters and odd forms of letters that pasted text carries."""
    text = unicodedata.normalize("NFKC", text)
    return "".join(each for each in text if unicodedata.category(each) not in {"Cf", "Mn"})


def words_of(line: str) -> list[Word]:
    return [Word(each[0], *each.span(), plain(each[0])) for each in WORD.finditer(line)]


def spelling(name: str) -> str:
    """A name without its case, spacing, punctuation and accents."""
    return "".join(word.plain for word in words_of(tidied(name)))


def spellings_of(name: str) -> set[str]:
    """People leave out the article of a name such as `The Gull`."""
    first, _space, rest = name.partition(" ")
    return {spelling(name), spelling(rest)} if plain(first) in ARTICLES else {spelling(name)}


def _spellings(*lists: str) -> set[str]:
    return {spelling(each) for listed in lists for each in listed.split(", ")}


VERBS = {
    Verb.MARCH: _spellings(
        "march, marches, move, moves, go, goes, advance, advances, attack, attacks, sail, sails",
        "marchar, marcha, marchan, mover, mueve, mueven, ir, va, van, avanzar, avanza, avanzan",
        "atacar, ataca, atacan, navegar, navega, navegan",
        "марш, идти, идёт, идут, ход, поход, вперёд, плыть, плывёт, плывут",
        "атака, атаковать, атакует, атакуют, наступать, наступает, наступают",
    ),
    Verb.HOLD: _spellings(
        "hold, holds, hold position, holds position, hold the cell, stay, stays, stand, stands",
        "wait, waits, mantener, mantiene, mantienen, mantener posición, mantener la posición",
        "quedarse, se queda, se quedan, esperar, espera, esperan, quieto, quietos",
        "стоять, стоит, стоят, стоим, на месте, стоять на месте, стоит на месте, стоят на месте",
        "держать, держать позицию, держит позицию, держат позицию, остаться, остаётся, остаются",
        "ждать, ждёт, ждут",
    ),
    Verb.RETREAT: _spellings(
        "retreat, retreats, fall back, falls back, withdraw, withdraws",
        "retirada, retirar, retirarse, se retira, se retiran, retroceder, retrocede, retroceden",
        "отступить, отступать, отступает, отступают, отступаем, отступление, отход, отойти",
    ),
    Verb.WITH_WOUNDED: _spellings(
        "with wounded, with the wounded, with its wounded, with their wounded",
        "con heridos, con los heridos, con sus heridos",
        "с ранеными, забрать раненых, забрав раненых",
    ),
    Verb.WITHOUT_WOUNDED: _spellings(
        "without wounded, without the wounded, without its wounded, without their wounded",
        "no wounded, sin heridos, sin los heridos, sin sus heridos",
        "без раненых, бросить раненых, оставить раненых",
    ),
    Verb.SCOUT: _spellings(
        "scout, scouts, scouting, look, looks, look at, looks at, recon",
        "explorar, explora, exploran, exploración, mirar, mira, miran",
        "разведка, разведать, разведывает, разведывают, осмотреть, осмотр, смотреть",
    ),
    Verb.FROM: _spellings("from", "desde, de", "из, с, от"),
}
ARTICLES = _spellings("the", "el, la, los, las")
FILLERS = ARTICLES | _spellings(
    "to, towards, into, via, through, then, and",
    "a, al, hacia, hasta, por, luego, y",
    "в, во, на, к, до, через, затем, потом, и",
)
