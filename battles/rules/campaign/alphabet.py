"""Column letters, in Latin or in Cyrillic (§1)."""

from enum import StrEnum
from itertools import product

LATIN_TWINS, CYRILLIC_TWINS = "AEKMOTX", "АЕКМОТХ"

# Latin letters, and the Cyrillic ones that they sound or look like. Offered, never assumed.
KIN = (
    *("BБ", "BВ", "CС", "CЦ", "DД", "FФ", "GГ", "HН", "HХ", "IИ"),
    *("JЖ", "LЛ", "NН", "PП", "PР", "RР", "SС", "UУ", "VВ", "YУ", "ZЗ"),
)


class Alphabet(StrEnum):
    LATIN = "latin"
    CYRILLIC = "cyrillic"

    @property
    def letters(self) -> str:
        if self is Alphabet.LATIN:
            return "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
        return "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯ"

    def label(self, column: int) -> str:
        """Column 0 is A; after the last letter come AA, AB, …"""
        lap, letter = divmod(column, len(self.letters))
        return (self.label(lap - 1) if lap else "") + self.letters[letter]

    def column(self, label: str) -> int:
        """The reverse of `label`."""
        number = 0
        for letter in label:
            number = number * len(self.letters) + self.letters.index(letter) + 1
        return number - 1

    def adopt_twins(self, label: str) -> str:
        """Read the other alphabet's exact look-alikes as our own."""
        if self is Alphabet.LATIN:
            return label.translate(str.maketrans(CYRILLIC_TWINS, LATIN_TWINS))
        return label.translate(str.maketrans(LATIN_TWINS, CYRILLIC_TWINS))

    def offers(self, label: str) -> list[str]:
        """What someone who typed a foreign `label` may have meant."""
        ours, theirs = (0, 1) if self is Alphabet.LATIN else (1, 0)
        choices = (
            [letter] if letter in self.letters else [k[ours] for k in KIN if k[theirs] == letter]
            for letter in label
        )
        return ["".join(letters) for letters in product(*choices)]
