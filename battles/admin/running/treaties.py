"""The whole web of treaties and stances, and setting a treaty."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from battles.admin.access import desk_page
from battles.admin.replies import gm_name, posted, showing_refusals
from battles.admin.running.frame import page
from battles.drawing.map.looks import monograms
from battles.drawing.map.picture import swatch
from battles.drawing.map.treaties import draw_web
from battles.forms.desk.running.treaties import TreatyForm
from battles.models import Campaign, Faction
from battles.narration.campaign.stances import stance_line
from battles.narration.campaign.terms import TREATIES
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.state import Treaty
from battles.services.campaign import treaties
from battles.services.campaign.storage.orders import load_orders
from battles.services.campaign.storage.state import StoredWorld


class Pair(NamedTuple):
    faction: Faction
    other: Faction
    treaty: Treaty
    treaty_name: str
    stances: list[tuple[Faction, str]]


@desk_page
def web(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    world = StoredWorld(campaign)
    chosen = dict(zip(["faction", "other"], world.factions.values(), strict=False))
    initial = {**chosen, **request.GET.dict(), "revision": campaign.revision}
    form = TreatyForm(posted(request), campaign=campaign, initial=initial)
    if form.is_valid():
        with showing_refusals(request, form):
            treaties.set_treaty(by=gm_name(request), **form.cleaned_data)
            messages.success(request, _("The treaty is set, and both factions are told."))
            return redirect(request.path)
    orders = load_orders(world) if world.rules.stances else Orders()
    letters = monograms(world.names)
    return page(
        request,
        "treaties.html",
        campaign,
        tab="desk_more",
        form=form,
        pairs=list(_pairs(world, orders)),
        web=draw_web(world.state, orders.stances, world.factions),
        key=[(swatch(f.colour, letters[mark]), f.name) for mark, f in world.factions.items()],
        several=len(world.factions) > 1,
        treachery=world.rules.treachery,
    )


def _pairs(world: StoredWorld, orders: Orders) -> Iterator[Pair]:
    """Those with more between them than plain war."""
    for one, two in combinations(world.factions.values(), 2):
        treaty = world.state.treaty(one.mark, two.mark)
        stances = [
            (holder, stance_line(treaty, stance, other.name))
            for holder, other in [(one, two), (two, one)]
            if (stance := orders.stances.get(holder.mark, {}).get(other.mark))
        ]
        if stances or treaty is not Treaty.WAR:
            yield Pair(one, two, treaty, str(TREATIES[treaty]), stances)
