"""Trying a change without keeping it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction


@contextmanager
def rehearsal() -> Iterator[None]:
    """Roll back all that is written in here, so that a preview can call the real service."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
