"""A table's named territories, as the players pick among them."""

import unicodedata
from typing import NamedTuple

from django.utils.translation import gettext as _

from battles.models import Table, Territory
from battles.narration.dice.classic_board import classic_name
from battles.rules.dice.borders import NEIGHBOURS


class TableBoard(NamedTuple):
    territories: list[Territory]

    def neighbours(self, territory: Territory) -> list[Territory]:
        """By the classic board's borders. A territory of the players' own has none."""
        bordering = NEIGHBOURS.get(classic_name(territory.name), set())
        return [other for other in self.territories if classic_name(other.name) in bordering]

    def targets(self, origin: Territory) -> tuple[list[Territory], list[Territory]]:
        """The neighbours that the origin's owner does not hold, and then all the rest."""
        first = [each for each in self.neighbours(origin) if not _same_owner(origin, each)]
        return first, [each for each in self.territories if each != origin and each not in first]

    def remarks(self, table: Table) -> list[str]:
        """What is odd about the battle that was picked. It is allowed all the same."""
        by_id = {territory.pk: territory for territory in self.territories}
        origin, target = by_id.get(table.origin_id or 0), by_id.get(table.target_id or 0)
        if not (origin and target and table.defenders != 0):
            return []
        names, remarks = {"origin": origin.name, "target": target.name}, []
        if _same_owner(origin, target):
            remarks.append(_("%(origin)s and %(target)s belong to the same player.") % names)
        classic = classic_name(origin.name) and classic_name(target.name)
        if classic and target not in self.neighbours(origin):
            remarks.append(_("%(origin)s and %(target)s share no border.") % names)
        return remarks


def board_of(table: Table) -> TableBoard:
    """In alphabetical order, ignoring accents. The databases do not agree on such an order."""
    territories = table.territories.select_related("holder") if table.pk else []
    return TableBoard(
        sorted(territories, key=lambda t: unicodedata.normalize("NFD", t.name.casefold()))
    )


def _same_owner(one: Territory, other: Territory) -> bool:
    return one.holder_id is not None and one.holder_id == other.holder_id
