"""A map and a roster to download and fill in, in the current language. They fit each other."""

from django.utils.translation import pgettext

from battles.formats.sheets.words import HEADINGS, KINDS, TERRAINS
from battles.formats.spreadsheet_out import Download, Rows, spreadsheet
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import TERRAIN_BY_MARK
from battles.rules.campaign.units import Kind

TERRAIN = ("..T...", "..TT..", "...^..", ".T..T.", "..~~..", "~~~~~~")
OWNERS = ("rr--bb", "rr--bb", "rr--bb", "rr--bb", "rr--bb", "------")


def map_template(suffix: str, alphabet: Alphabet = Alphabet.LATIN) -> Download:
    owners = dict(zip("rb-", [*factions(), ""], strict=True))
    rows: list[list[str | int]] = [["", *map(alphabet.label, range(len(TERRAIN[0])))]]
    for number, (marks, keys) in enumerate(zip(TERRAIN, OWNERS, strict=True), start=1):
        cells = (
            f"{TERRAINS.word(TERRAIN_BY_MARK[mark])} {owners[key]}".strip()
            for mark, key in zip(marks, keys, strict=True)
        )
        rows.append([number, *cells])
    return spreadsheet("map", suffix, rows)


def roster_template(suffix: str, alphabet: Alphabet = Alphabet.LATIN) -> Download:
    """The last unit has no cell, to show that its faction may place it. None has a general."""
    (red, blue), column, kind = factions(), alphabet.label, KINDS.word
    rows: Rows = [
        [HEADINGS.word(heading).capitalize() for heading in HEADINGS.words],
        [pgettext("a unit", "Guard"), red, kind(Kind.ARMY), 5, 8, 3, 2, f"{column(1)}2"],
        [pgettext("a unit", "Seagull"), red, kind(Kind.SHIP), 3, 4, 4, 2, f"{column(0)}6"],
        [pgettext("a unit", "Citadel"), blue, kind(Kind.FORT), 0, 8, 0, 0, f"{column(4)}2"],
        [pgettext("a unit", "Steam ram"), blue, kind(Kind.MACHINE), 6, 6, 2, 1, ""],
    ]
    return spreadsheet("roster", suffix, rows)


def factions() -> tuple[str, str]:
    return pgettext("a faction", "Red"), pgettext("a faction", "Blue")
