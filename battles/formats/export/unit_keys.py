"""The id of a unit made in play: its faction's mark, and a number by that faction's own count."""

import re
from collections.abc import Iterable, Iterator


def key_for(mark: str, number: int) -> str:
    return f"{mark}~{number}"


def numbers_in(keys: Iterable[str]) -> Iterator[tuple[str, int]]:
    """The mark and number of each key that has them. A case file's keys need not."""
    for key in keys:
        if match := re.fullmatch(r"(.+)~([0-9]{1,9})", key):
            yield match[1], int(match[2])
