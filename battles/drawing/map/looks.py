"""The 26 looks that a faction can have. No two share a colour, and no two share a pattern."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import pgettext_lazy

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise

DARK_INK, LIGHT_INK = "#211d19", "#fff"
BRIGHT = 120

# Strokes on a tile of 5 × 5.
LINES, DASHES, MESH = "M0 2.5h5", "M1.5 2.5h2", "M0 2.5h5M2.5 0v5"
DOTS, RINGS = "M2.2 2.5a.3.3 0 1 1 0 .01", "M1.2 2.5a1.3 1.3 0 1 1 0 .01"
WAVES, ZIGZAGS = "M0 2.5q1.25-2 2.5 0t2.5 0", "M0 3.5l2.5-2 2.5 2"
CROSSES, BOXES = "M1.3 2.5h2.4M2.5 1.3v2.4", "M1.4 1.4h2.2v2.2H1.4z"
TICKS, TRIANGLES = "M1.2 1.7l1.3 1.6 1.3-1.6", "M1.1 3.6h2.8L2.5 1.2z"
BRICKS, SCALES = "M0 1h5M0 3.5h5M1 1v2.5M3.5 3.5V5M3.5 0v1", "M0 1.5a2.5 2.5 0 0 0 5 0"


class Look(NamedTuple):
    name: "StrPromise"
    colour: str
    pattern: str
    turn: int = 0  # of the pattern, in degrees

    @property
    def is_bright(self) -> bool:
        red, green, blue = bytes.fromhex(self.colour[1:])
        return 0.3 * red + 0.59 * green + 0.11 * blue > BRIGHT

    @property
    def ink(self) -> str:
        """What can be read on the colour."""
        return DARK_INK if self.is_bright else LIGHT_INK


LOOKS = (
    Look(pgettext_lazy("colour", "red"), "#c62828", LINES, 45),
    Look(pgettext_lazy("colour", "blue"), "#1f56c4", DOTS),
    Look(pgettext_lazy("colour", "gold"), "#e0a100", MESH, 45),
    Look(pgettext_lazy("colour", "purple"), "#7b2fa8", LINES, 90),
    Look(pgettext_lazy("colour", "green"), "#1b7a3a", CROSSES),
    Look(pgettext_lazy("colour", "orange"), "#e2620a", ZIGZAGS),
    Look(pgettext_lazy("colour", "black"), "#2b2b30", LINES, 135),
    Look(pgettext_lazy("colour", "pink"), "#f07ab4", RINGS),
    Look(pgettext_lazy("colour", "teal"), "#00838a", LINES),
    Look(pgettext_lazy("colour", "brown"), "#7a4a22", BRICKS),
    Look(pgettext_lazy("colour", "sky blue"), "#4fb2f0", TRIANGLES),
    Look(pgettext_lazy("colour", "lime"), "#93c11c", BOXES),
    Look(pgettext_lazy("colour", "wine"), "#7d1235", SCALES),
    Look(pgettext_lazy("colour", "navy"), "#17296b", MESH),
    Look(pgettext_lazy("colour", "olive"), "#6f7013", TICKS),
    Look(pgettext_lazy("colour", "magenta"), "#c4169a", WAVES, 90),
    Look(pgettext_lazy("colour", "grey"), "#6d747c", DASHES),
    Look(pgettext_lazy("colour", "coral"), "#fa8468", CROSSES, 45),
    Look(pgettext_lazy("colour", "mint"), "#4ccfa2", ZIGZAGS, 90),
    Look(pgettext_lazy("colour", "lavender"), "#a98cec", BOXES, 45),
    Look(pgettext_lazy("colour", "pine"), "#12463a", DASHES, 90),
    Look(pgettext_lazy("colour", "rust"), "#a5431a", WAVES, 45),
    Look(pgettext_lazy("colour", "indigo"), "#5246d6", TICKS, 90),
    Look(pgettext_lazy("colour", "tan"), "#bf9b66", DASHES, 45),
    Look(pgettext_lazy("colour", "plum"), "#532653", BRICKS, 45),
    Look(pgettext_lazy("colour", "steel"), "#3f6c8f", WAVES),
)
LOOK_CHOICES = [(index, look.name) for index, look in enumerate(LOOKS)]


def monograms(names: Mapping[str, str]) -> dict[str, str]:
    """A letter or two for each faction: its initial, then more of its name if that is taken."""
    chosen: dict[str, str] = {}
    for number, (faction, name) in enumerate(names.items(), start=1):
        words = ["".join(filter(str.isalnum, word)) for word in name.split()]
        letters = "".join(words)
        initial = letters[:1].upper()
        seconds = [word[0] for word in words[1:] if word] + list(letters[1:])
        offers = [initial, *(initial + second.lower() for second in seconds), f"#{number}"]
        chosen[faction] = next(each for each in offers if each and each not in chosen.values())
    return chosen
