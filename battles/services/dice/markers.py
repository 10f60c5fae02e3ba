"""Putting an edition's markers, such as a bunker or a leader, on a side."""

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.rules.dice.editions import EFFECTS, Marker, markers_for
from battles.rules.dice.roll import Side
from battles.services.dice.tables import Change, Seen, change_to, changing


def set_marker(*, seen: Seen, side: Side, marker: str, count: int) -> Change:
    """A count of 0 takes the marker off."""
    with changing(seen, stale_after=change_to(side)) as table:
        offered = marker in markers_for(table.edition, side)
        if not (offered and 0 <= count <= EFFECTS[Marker(marker)].most):
            raise Refusal(_("This edition has no such marker for that side."))
        held = table.markers(side) | {str(marker): count}
        setattr(table, f"{side}_markers", {name: n for name, n in held.items() if n})
    return Change(table)
