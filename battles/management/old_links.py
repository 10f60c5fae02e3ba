"""What both `restore` and `after-restore` say of links that went back with the data."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from django.utils.translation import gettext as _

from battles.models import Faction


def warning_about(factions: Sequence[Faction]) -> Iterator[str]:
    if factions:
        yield _(
            "These factions have the links that they had in the backup. "
            "If you replaced any of those links since, replace it again:"
        )
    for campaign, its_factions in groupby(factions, key=lambda faction: faction.campaign):
        yield f"  {campaign}: {', '.join(map(_with_generals, its_factions))}"


def _with_generals(faction: Faction) -> str:
    generals = ", ".join(general.name for general in faction.generals.all())
    return f"{faction.name} ({generals})" if generals else faction.name
