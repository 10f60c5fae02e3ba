"""Each faction's progress before day 1, and warnings about the setup."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from battles.models import Faction, VirtualUnit
from battles.rules.campaign.units import Kind
from battles.rules.mapmaking.shapes import reached_by_land
from battles.services.campaign.storage.state import StoredWorld


class Readiness(NamedTuple):
    faction: Faction
    cells: int
    units: list[VirtualUnit]

    @property
    def placed(self) -> int:
        return sum(row.territory_id is not None for row in self.units)


def standings(world: StoredWorld) -> list[Readiness]:
    cells = Counter(world.state.owners.values())
    return [
        Readiness(faction, cells[mark], [r for r in world.unit_rows if r.faction_id == faction.pk])
        for mark, faction in world.factions.items()
    ]


def warnings(world: StoredWorld) -> list[str]:
    """None of these stops the start: `phases.blockers` lists what does."""
    found = [_("There is only one faction.")] if len(world.factions) == 1 else []
    for standing in standings(world):
        found += _about_faction(world, standing)
    for unit in world.state.units.values():
        roams = unit.faction in world.state.wild or unit.faction in world.state.hidden
        if not roams and not world.state.is_home_ground(unit.faction, unit.cell):
            cell, faction = world.gazetteer.label(unit.cell), world.names[unit.faction]
            message = _("%(unit)s (%(faction)s) starts outside its faction’s lands, at %(cell)s.")
            found.append(message % {"unit": unit.name, "faction": faction, "cell": cell})
    return found


def _about_faction(world: StoredWorld, standing: Readiness) -> Iterator[str]:
    (faction, cells, units), rules = standing, world.rules
    facts: dict[str, object] = {"faction": faction.name}
    if not cells and not (faction.wild or faction.hidden):
        yield _("%(faction)s owns no cells, so only you can place its units.") % facts
    elif cells and _is_cut_off(world, faction.mark) and all(row.kind != Kind.SHIP for row in units):
        yield _("%(faction)s has no ship, and no way by land to any rival.") % facts
    if not units and world.unit_rows and not faction.hidden:  # it may come in on a later day
        yield _("%(faction)s has no units.") % facts
    paid_for = faction.treasury // rules.upkeep if rules.upkeep else len(units)
    if not faction.wild and (hungry := len(units) - rules.free_units(cells) - paid_for) > 0:
        yield ngettext(
            "%(faction)s has too few coins for upkeep: %(count)s unit will starve on day 1.",
            "%(faction)s has too few coins for upkeep: %(count)s units will starve on day 1.",
            hungry,
        ) % {**facts, "count": hungry}


def _is_cut_off(world: StoredWorld, mark: str) -> bool:
    owners = world.state.owners
    own = {cell for cell, owner in owners.items() if owner == mark}
    rivals = owners.keys() - own
    return bool(rivals) and rivals.isdisjoint(reached_by_land(world.board, own))
