"""Who is giving an order, and whether they may (§12).

An order is for the faction's own link alone, unless its service says otherwise.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Action, Faction, General, Phase
from battles.rules.campaign.knowledge import View
from battles.services.campaign import givers
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log
from battles.services.campaign.rights import Rights
from battles.services.campaign.storage.orders import load_view
from battles.services.campaign.storage.state import StoredWorld


class Seat(NamedTuple):
    """Who gives an order, and the campaign's revision on the form that they used.

    `gm` names a GM who acts for the faction: that is logged, and allowed past the deadline.
    `general` is the general or observer whose link was used, if it was not the faction's own.
    """

    faction: Faction
    revision: int
    gm: str = ""
    general: General | None = None

    @property
    def rights(self) -> Rights:
        return Rights.of(self.general)

    @property
    def giver(self) -> str:
        """As `givers` keeps it. Players are not told a GM's account."""
        if self.general:
            return givers.GENERAL + self.general.name
        return givers.GM if self.gm else givers.LEADER


def check_rights(rights: Rights, *, for_generals: bool = False) -> None:
    if rights.observer:
        raise Refusal(_("You are an observer: you can see everything, but give no orders."))
    if not (rights.leads or for_generals):
        raise Refusal(_("Only the faction’s own link can do that, and yours is a general’s."))


def check_seat(seat: Seat, fresh: Faction | None, *, for_generals: bool = False) -> Faction:
    """Call it under the campaign's lock, with the faction as it was read there."""
    if not fresh or fresh.secret != seat.faction.secret or not _is_still_linked(seat.general):
        raise Refusal(_("This link has been replaced. Ask the game master for the new one."))
    check_rights(seat.rights, for_generals=for_generals)
    return fresh


@contextmanager
def ordering(
    seat: Seat,
    *phases: Phase,
    all_units: bool = False,
    an_order: bool = True,
    general_of: str | None = None,
) -> Iterator[tuple[StoredWorld, View]]:
    """Lock the campaign, so that an order falls wholly within one day, and read it afresh.

    `general_of` names a unit whose general may give this order too. The faction is told, and so
    are those in `world.informed`: allies who share a look, or whoever gets an offer or a gift.
    """
    campaign, faction, told = seat.faction.campaign, seat.faction, [seat.faction]
    with changing(campaign, *phases, revision=seat.revision, known_to=told) as campaign:
        world = StoredWorld(campaign, seen_by=faction, all_units=all_units)
        for_generals = general_of is not None
        fresh = check_seat(seat, world.factions.get(faction.mark), for_generals=for_generals)
        if campaign.is_overdue and not seat.gm:
            raise Refusal(_("The deadline has passed, and today’s orders are locked."))
        if seat.general:
            _check_commands(seat, world, general_of)
        view = load_view(world, fresh)
        yield world, view
        givers.sign(world, view, seat.giver)
        told += world.informed
        if an_order and not fresh.saved:
            Faction.objects.filter(pk=faction.pk).update(saved=True)
        if seat.gm:
            log(campaign, Action.ORDERED, by=seat.gm, subject=fresh.name)


def _is_still_linked(general: General | None) -> bool:
    return not general or General.objects.filter(pk=general.pk, secret=general.secret).exists()


def _check_commands(seat: Seat, world: StoredWorld, unit: str | None) -> None:
    """An enemy's unit gets the same reply as one that never was."""
    own = (row for row in world.unit_rows if row.faction_id == seat.faction.pk)
    if not any(row.key == unit and seat.rights.commands(row.general) for row in own):
        raise Refusal(_("That unit is not under your command."))
