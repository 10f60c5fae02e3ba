"""A campaign to try: one person plays ten days against the computer, with no GM."""

from dataclasses import replace
from importlib.resources import files

from django.db import transaction
from django.utils.translation import gettext as _

from battles.formats.cases import read_case
from battles.models import Campaign, Order, Topic
from battles.rules.campaign.state import State
from battles.services.campaign.founding import found
from battles.services.campaign.notes import notify

PLAYER = "x"  # the mark of the one faction that the computer does not play


def found_demo(*, by: str = "") -> Campaign:
    """In the current language. One march brings about the battle that the rules explain."""
    case = read_case(files("battles").joinpath("demo.toml").read_bytes())
    with transaction.atomic():
        campaign = found(
            name=_("The War of the Three Shores"),
            state=_named(case.state),
            orders=case.orders,
            rules=case.rules,
            names={
                "x": _("Heath March"),
                "y": _("Mill League"),
                "z": _("Free Isles"),
                "deep": _("The Deep"),
            },
            played_by=case.computer,
            by=by,
        )
        campaign.resolve_when_ready = True
        campaign.save(update_fields=["resolve_when_ready"])
        # For that battle, General Y waits in the keep on day 1.
        Order.objects.filter(unit__campaign=campaign, unit__key="Y").delete()
        player = campaign.factions.get(mark=PLAYER)
        for advice in reversed(_advice()):  # the newest note is read first
            notify(campaign, player, Topic.MESSAGE, text=advice)
        return campaign


def _named(state: State) -> State:
    names = {
        "X": _("General X’s army"),
        "riders": _("Heath riders"),
        "pikes": _("Pikemen"),
        "gull": _("The Gull"),
        "Y": _("General Y’s army"),
        "fort": _("Millford Keep"),
        "walker": _("Steam walker"),
        "heron": _("The Heron"),
        "rangers": _("Fen rangers"),
        "beacon": _("The Beacon"),
        "serpent": _("Sea serpent"),
        "hall": _("Heath Hall"),
        "millford": _("Millford"),
        "harbour": _("Queen’s Harbour"),
        "tower": _("Drowned Tower"),
    }
    return replace(
        state,
        units={key: replace(unit, name=names[key]) for key, unit in state.units.items()},
        places={at: replace(place, name=names[place.name]) for at, place in state.places.items()},
    )


def _advice() -> list[str]:
    return [
        _("Send the riders from E9 to G8, then tap “We are ready”."),
        _(
            "The old queen is dead, and the highest score after day 10 takes her crown. A unit "
            "takes the cell where it ends the day. The Mill League’s cells count double, and "
            "places count for more still."
        ),
        _(
            "The computer plays the Mill League, which is coming for your land. Its general waits "
            "at C6, next to yours. Scout before you march, and spend your coins in the treasury."
        ),
        _("The Free Isles are your allies, and you see all that they see. You may betray them."),
        _("The tower at K11 is worth 10 points, but no ship comes back from it. Scout it first."),
    ]
