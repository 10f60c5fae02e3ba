"""Ask the GM about a cell of a map that names no terrain."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from battles.formats.sheets.grid import SheetCell, Tab
from battles.formats.sheets.ground import MapCell, split_unknown
from battles.formats.sheets.reading import Question, Reading
from battles.formats.sheets.words import TERRAINS, plain
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Cell, Terrain
from battles.rules.campaign.places import set_apart

OWNER = "owner"  # an answer: the text is a faction's name, and the cell's colour tells the terrain


@dataclass
class Asker:
    reading: Reading
    tab: Tab
    alphabet: Alphabet

    def __post_init__(self) -> None:
        self.options = {terrain.value: TERRAINS.word(terrain) for terrain in Terrain}
        terrains = ", ".join(f"{TERRAINS.word(each)} ({each.mark})" for each in Terrain)
        advice = _("Write one of %(terrains)s, then a faction if any.")
        self.advice = advice % {"terrains": terrains}

    def ground(self, entry: SheetCell, cell: Cell) -> MapCell | None:
        """What the GM's answers make of `entry`, which is `cell` on the map; None until then."""
        if not entry.text:
            answer, owner = self.about_colour(entry, cell), None
        else:
            word, owner = split_unknown(entry.text)
            answer = self.about_word(word, entry, cell)
            if answer == OWNER:
                answer, owner = self.about_colour(entry, cell), entry.text
        return MapCell(Terrain(answer), owner) if answer else None

    def about_word(self, word: str, entry: SheetCell, cell: Cell) -> str:
        cause = _("“%(text)s” is not a terrain.") % {"text": entry.quoted}
        question = Question(
            key=f"word:{plain(word)}",
            label=_("“%(text)s”") % {"text": entry._replace(text=word).quoted},
            options=self.options | {OWNER: pgettext("what a word on a map may be", "faction")},
            refusal=self.refusal(cause, entry, cell),
            advice=self.advice,
        )
        return self.reading.ask(question, entry.place)

    def about_colour(self, entry: SheetCell, cell: Cell) -> str:
        colour = self.tab.colours.get(entry.place, "")
        key = f"colour:{colour}"
        if colour:
            label, cause = _("This colour"), _("It has a colour, but no terrain.")
        elif entry.text:
            key = "only a faction"
            label, cause = _("Cells with only a faction"), _("It has a faction, but no terrain.")
        else:
            label, cause = _("Empty cells"), _("It is empty.")
        refusal = self.refusal(cause, entry, cell)
        question = Question(key, label, self.options, refusal, self.advice, colour)
        return self.reading.ask(question, entry.place)

    def refusal(self, cause: str, entry: SheetCell, cell: Cell) -> str:
        """It names the cell as the sheet does, and as the map does if that differs."""
        on_the_map = f"{self.alphabet.label(cell.column)}{cell.row + 1}"
        if on_the_map == entry.place.name:
            return entry.place.about(cause)
        message = _("Cell %(place)s (%(cell)s on the map): %(cause)s")
        return message % {"place": entry.place, "cell": set_apart(on_the_map), "cause": cause}
