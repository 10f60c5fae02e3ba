"""A map that is large enough for its factions."""

from collections.abc import Iterator

from battles.rules.campaign.limits import MAX_SIDE

ENOUGH_CELLS = 15  # to keep three units for nothing, by the standard rules


def sizes_from(width: int, height: int) -> Iterator[tuple[int, int]]:
    """This size, then ever larger ones. The shorter side grows first."""
    for side in range(min(width, height), MAX_SIDE + 1):
        yield max(width, side), max(height, side)
