"""Whole numbers as people type them."""

import re
import unicodedata

LONGEST = 40
PLAIN_OR_GROUPED = re.compile(r"\+?(\d+|[1-9]\d{0,2}([,.'’ ]\d{3})+)")


def read_whole_number(text: str) -> int | None:
    """Read ` 12 `, `012`, `１２`, `1,000`, `1.000` or `1 000`. Anything else is None."""
    text = text.strip()
    if len(text) > LONGEST or any(unicodedata.category(char) == "No" for char in text):
        return None  # NFKC would read 2² as 22
    text = unicodedata.normalize("NFKC", text)
    if not PLAIN_OR_GROUPED.fullmatch(text):
        return None
    return int(re.sub(r"\D", "", text))
