"""A campaign to try."""

from dataclasses import replace
from importlib.resources import files

from django.db import transaction
from django.utils.translation import gettext as _

from battles.formats.cases import read_case
from battles.models import Campaign, Topic
from battles.services.campaign.founding import found
from battles.services.campaign.notes import notify


def found_demo(*, by: str = "") -> Campaign:
    """In the current language. One march brings about the battle that the rules explain."""
    case = read_case(files("battles").joinpath("demo.toml").read_bytes())
    unit_names = {
        "X": _("General X’s army"),
        "riders": _("Heath riders"),
        "gull": _("The Gull"),
        "Y": _("General Y’s army"),
        "fort": _("Millford Keep"),
        "walker": _("Steam walker"),
        "heron": _("The Heron"),
        "rangers": _("Fen rangers"),
        "beacon": _("The Beacon"),
    }
    units = {key: replace(unit, name=unit_names[key]) for key, unit in case.state.units.items()}
    hints = {
        "x": _("Your army hides in the wood at B7. Scout C6, then march on it."),
        "y": _("Smoke was seen over the wood at B7. Scout it, and hold the keep at C6."),
        "z": _("While the two generals quarrel, their coasts lie open. Sail, and scout."),
    }
    with transaction.atomic():
        campaign = found(
            name=_("The War of the Three Shores"),
            state=replace(case.state, units=units),
            orders=case.orders,
            rules=case.rules,
            names={"x": _("Heath March"), "y": _("Mill League"), "z": _("Free Isles")},
            by=by,
        )
        story = _(
            "The old queen has left three heirs and one harbour. The Heath March wants it back, "
            "the Mill League holds the road to it, and the Free Isles sell ships to both."
        )
        notify(campaign, None, Topic.MESSAGE, text=story)
        for faction in campaign.factions.all():
            notify(campaign, faction, Topic.MESSAGE, text=hints[faction.mark])
        return campaign
