"""Which look a new faction gets: `Blue Army` should not be painted red."""

import re

ENDING = r"(?:ый|ий|ой|ая|яя|ое|ее|ые|ие)"

# The first looks, in order, in all three languages. People seldom name a side after the rest.
PLAIN_COLOURS = (
    rf"reds?|roj[oa]s?|красн{ENDING}",
    rf"blues?|azul(?:es)?|син{ENDING}",
    rf"golds?|golden|yellows?|dorad[oa]s?|amarill[oa]s?|(?:золот|ж[её]лт){ENDING}",
    rf"purples?|morad[oa]s?|фиолетов{ENDING}",
    rf"greens?|verdes?|зел[её]н{ENDING}",
    rf"oranges?|naranjas?|оранжев{ENDING}",
    rf"blacks?|negr[oa]s?|ч[её]рн{ENDING}",
    rf"pinks?|rosas?|розов{ENDING}",
)


def colour_for(name: str, free: list[int]) -> int:
    """The free look that `name` mentions, or else the first."""
    for colour, words in enumerate(PLAIN_COLOURS):
        if colour in free and re.search(rf"\b(?:{words})\b", name.casefold()):
            return colour
    return free[0]
