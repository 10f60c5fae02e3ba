"""Which look a new faction gets: `Blue Army` should not be painted red."""

import re

from django.utils.translation import pgettext

# The first looks, in order. People seldom name a side after the rest.
PLAIN_COLOURS = ("red", "blue", "gold", "purple", "green", "orange", "black", "pink")


def colour_for(name: str, free: list[int]) -> int:
    """The free look that `name` mentions, in English or the GM's language, or else the first."""
    words = set(re.findall(r"\w+", name.casefold()))
    for colour, word in enumerate(PLAIN_COLOURS):
        if colour in free and words & {word, pgettext("colour", word)}:
            return colour
    return free[0]
