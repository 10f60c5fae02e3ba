"""Making a write idempotent: its outcome is stored with it, and given again to a repeat."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.core.cache import cache
from django.db import IntegrityError, transaction
from django.utils import timezone

from battles.models import Receipt

KEPT_FOR = timedelta(days=7)
SECONDS_BETWEEN_PRUNINGS = 600

Outcome = dict[str, Any]


def write_once(*, key: str, write: Callable[[], Outcome | None]) -> Outcome | None:
    """The outcome of `write`, which is called only if `key` has no receipt.

    A write that raises, or gives None, was refused: it leaves no receipt, and may be tried again.
    A repeat that arrives while the first is at work waits for it, on the receipt's unique key.
    """
    with transaction.atomic():
        try:
            with transaction.atomic():
                receipt = Receipt.objects.create(key=key, outcome={})
        except IntegrityError:
            return outcome_of(key)
        outcome = write()
        if outcome is None:
            receipt.delete()
        elif outcome:
            Receipt.objects.filter(key=key).update(outcome=outcome)
        _prune_now_and_then()
        return outcome


def outcome_of(key: str) -> Outcome | None:
    return Receipt.objects.filter(key=key).values_list("outcome", flat=True).first()


def _prune_now_and_then() -> None:
    if cache.add("receipts-pruned", True, SECONDS_BETWEEN_PRUNINGS):
        Receipt.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()
