"""The GM shows a faction cells, plants a false sighting, or gives it a stolen map (§11).

None leaves a notice but the GM's own line, so nothing tells a true sighting from a false one.
"""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Action, Campaign, Faction
from battles.narration.campaign.problems import refusing
from battles.rules.campaign import sight
from battles.rules.campaign.board import Cell
from battles.rules.campaign.knowledge import known_owners
from battles.rules.campaign.state import Sighted
from battles.rules.campaign.units import Kind
from battles.services.campaign.live_events import Telling, happening

MOST_PLANTED = 100  # cells at a time


def show_cells(
    *, campaign: Campaign, revision: int, cells: Sequence[Cell], to: Faction, telling: Telling
) -> None:
    with happening(campaign, revision, telling) as event:
        event.world.save(sight.show(event.world.state, to.mark, cells))
        event.record(Action.SHOWN, to.name, [to.mark], where=event.cell_names(cells))


def plant_sighting(
    *,
    campaign: Campaign,
    revision: int,
    cells: Sequence[Cell],
    to: Faction,
    whose: Faction | None,
    kind: Kind,
    owner: Faction | None,
    telling: Telling,
) -> None:
    """A unit of `whose` in each cell, or none. With no `owner`, the borders seem as they did."""
    if len(cells) > MOST_PLANTED:
        raise Refusal(_("The limit is %(most)s cells.") % {"most": MOST_PLANTED}, field="cells")
    for field, faction in ("whose", whose), ("owner", owner):
        if faction == to:
            raise Refusal(
                _("A faction cannot be misled about its own. Choose another."), field=field
            )
    with happening(campaign, revision, telling) as event, refusing("cells"):
        state = event.world.state
        own = {key: unit for key, unit in state.units.items() if unit.faction == to.mark}
        if held := [unit.cell for unit in own.values() if unit.cell in cells]:
            message = _("They would not believe it: they have a unit at %(cells)s.")
            raise Refusal(message % {"cells": event.cell_names(held[:1])}, field="cells")
        known = (
            state.owners if event.world.rules.public_borders else known_owners(to.mark, state, own)
        )
        phantoms = [Sighted(whose.mark, kind)] if whose else []
        for cell in cells:
            seeming = owner.mark if owner and known.get(cell) != to.mark else known.get(cell)
            state = sight.plant(state, to.mark, cell, seeming, phantoms)
        event.world.save(state)
        event.record(
            Action.PLANTED,
            to.name,
            [to.mark],
            where=event.cell_names(cells),
            faction=whose and whose.name,
            kind=whose and kind,
            owner=owner and owner.name,
        )


def give_stolen_map(
    *, campaign: Campaign, revision: int, to: Faction, victim: Faction, telling: Telling
) -> None:
    """The victim is told nothing."""
    with happening(campaign, revision, telling) as event, refusing("victim"):
        before = event.world.state
        after = sight.steal_map(before, to.mark, victim.mark)
        if after == before:
            message = _("That map shows nothing newer than their own, so nothing was changed.")
            raise Refusal(message, field="victim")
        event.world.save(after)
        event.record(Action.MAP_STOLEN, to.name, [to.mark], faction=victim.name)
