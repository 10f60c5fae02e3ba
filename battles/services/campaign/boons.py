"""The GM gives units a boon, or ends one early (§11). Only their owners hear of it."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Action, Campaign, Topic
from battles.narration.campaign.battle import signed
from battles.narration.campaign.problems import refusing
from battles.rules.campaign import boons
from battles.rules.campaign.units import Boon, Stats, Unit
from battles.services.campaign.live_events import LiveEvent, Telling, happening, listed
from battles.services.campaign.names import checked_name


def give_boon(
    *,
    campaign: Campaign,
    revision: int,
    units: Collection[str],
    name: str,
    stats: Stats,
    until: int,
    telling: Telling,
) -> None:
    """It takes the place of any boon of the same name, so that one can be renewed or corrected."""
    boon = Boon(checked_name(name), stats, until)
    with happening(campaign, revision, telling) as event, refusing():
        state, chosen = event.world.state, _chosen(event, units)
        for unit in chosen:
            state = boons.give_boon(boons.take_boon(state, unit.id, boon.name), unit.id, boon)
        event.world.save(state)
        _announce(event, Topic.BOON, boon.name, chosen, until)
        _record(event, Action.BOON, boon.name, chosen, stats="/".join(signed(stats)), until=until)


def end_boon(
    *, campaign: Campaign, revision: int, units: Collection[str], name: str, telling: Telling
) -> None:
    """For those of the units that have it."""
    with happening(campaign, revision, telling) as event:
        state = event.world.state
        chosen = [u for u in _chosen(event, units) if name in (boon.name for boon in u.boons)]
        if not chosen:
            raise Refusal(_("No unit there has that boon."), field="name")
        for unit in chosen:
            state = boons.take_boon(state, unit.id, name)
        event.world.save(state)
        _announce(event, Topic.BOON_ENDED, name, chosen)
        _record(event, Action.BOON_ENDED, name, chosen)


def _chosen(event: LiveEvent, keys: Collection[str]) -> list[Unit]:
    if chosen := [unit for key, unit in event.world.state.units.items() if key in keys]:
        return chosen
    raise Refusal(_("There is no such unit in those cells."), field="cells")


def _announce(
    event: LiveEvent, topic: Topic, name: str, units: Sequence[Unit], until: int = 0
) -> None:
    for faction in dict.fromkeys(unit.faction for unit in units):
        own = listed(unit.name for unit in units if unit.faction == faction)
        event.tell(faction, topic, f"{name} ({own})", until)


def _record(
    event: LiveEvent, action: Action, name: str, units: Sequence[Unit], **facts: object
) -> None:
    owners = (unit.faction for unit in units)
    event.record(action, name, owners, units=listed(unit.name for unit in units), **facts)
