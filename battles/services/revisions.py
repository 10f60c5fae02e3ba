"""Revisions after a restore, when phones may remember ones that the database has lost."""

from django.utils import timezone

LARGEST_REVISION = 2**53 - 1  # pages compare revisions as JavaScript numbers
LEAST_JUMP = 1_000_000


def past_any(revision: int) -> int:
    """A revision that no game can have reached in the play that a restore has undone.

    It follows the clock, in milliseconds, so that restoring one backup twice gives two values.
    """
    return max(int(timezone.now().timestamp() * 1000), revision + LEAST_JUMP)
