"""Who commands each of a faction's units, and who gave each order, for pages to show."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from battles.models import Faction
from battles.services.campaign.givers import GENERAL, GM, Givers
from battles.services.campaign.storage.state import StoredWorld


@dataclass(frozen=True)
class Command:
    """It holds no link. It is empty for a faction with no generals."""

    generals: Mapping[str, int] = field(default_factory=dict)  # their numbers, by unit
    names: Mapping[int, str] = field(default_factory=dict)
    givers: Givers = field(default_factory=dict)

    def general_of(self, unit: str) -> str:
        return self.names[self.generals[unit]] if unit in self.generals else ""

    def given_by(self, subject: str) -> str:
        """In the reader's language; empty if that is not known."""
        if not (giver := self.givers.get(subject)):
            return ""
        if giver.startswith(GENERAL):
            return _("Ordered by %(name)s.") % {"name": giver.removeprefix(GENERAL)}
        return _("Ordered by the game master.") if giver == GM else _("Ordered by the leader.")


def command_of(world: StoredWorld, faction: Faction) -> Command:
    """After a rollback a unit may name a general who has been removed, and then it has none."""
    assigned = {
        row.key: row.general
        for row in world.unit_rows
        if row.general is not None and row.faction_id == faction.pk
    }
    if not assigned:
        return Command(givers=faction.givers)
    names = dict(faction.generals.filter(observer=False).values_list("number", "name"))
    generals = {unit: number for unit, number in assigned.items() if number in names}
    return Command(generals, names, faction.givers)
