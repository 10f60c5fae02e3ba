"""Who holds a battle's cell afterwards."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from battles.rules.campaign.board import Cell
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.state import World


def aftermath(
    cell: Cell, factions: Mapping[str, str], *, dusk: World, now: World | None
) -> list[str]:
    """Its owner `now`, and its owner that night if that was another. A preview has no `now`."""

    def line(text: str, world: World) -> str:
        owner = world.owners.get(cell)
        name = factions[owner] if owner else pgettext("who holds a cell", "nobody")
        return text % {"cell": world.gazetteer.label(cell), "faction": name}

    lines = []
    if not now or dusk.owners.get(cell) != now.owners.get(cell):
        lines.append(line(_("Holding %(cell)s at nightfall: %(faction)s."), dusk))
    if now and _is_hearsay(now, cell):
        lines.append(line(_("Holding %(cell)s now, as far as you know: %(faction)s."), now))
    elif now:
        lines.append(line(_("Holding %(cell)s now: %(faction)s."), now))
    return lines


def _is_hearsay(world: World, cell: Cell) -> bool:
    if not isinstance(world, View) or world.rules.public_borders:
        return False
    return world.owners.get(cell) != world.faction and not world.units_at(cell)
