"""Which games have changed, for the event streams. Every write to a game changes its version."""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from battles.models import Game

RECENT = timedelta(seconds=2)  # from a write's noting the time to its commit

Version = tuple[int | None, ...]
DELETED: Version = ()


def recent() -> dict[int, Version]:
    return _versions(Game.objects.filter(changed__gte=timezone.now() - RECENT))


def versions_of(games: Collection[int]) -> dict[int, Version]:
    return dict.fromkeys(games, DELETED) | _versions(Game.objects.filter(pk__in=games))


def _versions(games: QuerySet[Game]) -> dict[int, Version]:
    rows = games.values_list("pk", "revision", "campaign__changes")
    return {pk: (revision, changes) for pk, revision, changes in rows}
