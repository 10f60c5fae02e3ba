"""Making, changing and removing a faction's generals and observers (§12).

Only the faction's own link or a GM may. The `seat`'s revision is not compared, as none of this
belongs to one day.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from battles.errors import Refusal, Stale
from battles.formats.sheets.words import plain
from battles.models import Action, Faction, General
from battles.models.general import MAX_GENERALS
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log
from battles.services.campaign.links import renew
from battles.services.campaign.names import checked_name, next_number
from battles.services.campaign.seats import Seat, check_seat


def add_general(*, seat: Seat, name: str, observer: bool = False) -> General:
    with _leading(seat) as faction:
        general = appoint(faction, name, observer=observer)
        _log(seat, Action.GENERAL_ADDED, general)
        return general


def change_general(
    *, seat: Seat, key: str, name: str, given: Collection[str] = (), taken: Collection[str] = ()
) -> None:
    """Rename a general, put the units in `given` under them, and relieve them of `taken`.

    A unit that has meanwhile fallen, or gone to another general, is not taken.
    """
    with _leading(seat) as faction:
        general = _general(faction, key)
        if given and general.observer:
            raise Refusal(_("An observer commands no units."), field="units")
        general.name = _free_name(faction, name, but=general)
        general.save(update_fields=["name"])
        faction.units.filter(key__in=taken, general=general.number).update(general=None)
        faction.units.filter(key__in=given).update(general=general.number)
        _log(seat, Action.GENERAL_CHANGED, general)


def replace_generals_link(*, seat: Seat, key: str) -> None:
    """Only the phones that joined by this general's link are shut out."""
    with _leading(seat) as faction:
        renew(general := _general(faction, key))
        _log(seat, Action.GENERALS_LINK, general)


def remove_general(*, seat: Seat, key: str) -> None:
    """Their units keep their orders, and have no general."""
    with _leading(seat) as faction:
        general = _general(faction, key)
        faction.units.filter(general=general.number).update(general=None)
        _log(seat, Action.GENERAL_REMOVED, general)
        general.delete()


def appoint(faction: Faction, name: str, *, observer: bool = False) -> General:
    """The caller locks the campaign."""
    if faction.generals.count() >= MAX_GENERALS:
        message = _("The limit is %(most)s generals and observers for each faction.")
        raise Refusal(message % {"most": MAX_GENERALS}, field="name")
    name = _free_name(faction, name)
    return faction.generals.create(number=next_number(faction), name=name, observer=observer)


def general_called(faction: Faction, name: str) -> General:
    """The general of this name, whatever its case, or a new one. The caller locks the campaign."""
    general = _namesake(faction, name) or appoint(faction, name)
    if general.observer:
        raise Refusal(_("An observer commands no units."))
    return general


@contextmanager
def _leading(seat: Seat) -> Iterator[Faction]:
    with changing(seat.faction.campaign, known_to=[seat.faction]) as campaign:
        yield check_seat(seat, campaign.factions.filter(pk=seat.faction.pk).first())


def _general(faction: Faction, key: str) -> General:
    if general := next((each for each in faction.generals.all() if each.key == key), None):
        return general
    raise Stale(_("That general or observer has been removed."))


def _namesake(faction: Faction, name: str) -> General | None:
    return next((each for each in faction.generals.all() if plain(each.name) == plain(name)), None)


def _free_name(faction: Faction, name: str, *, but: General | None = None) -> str:
    name = checked_name(name)
    if _namesake(faction, name) not in (None, but):
        message = _("This faction already has someone called “%(name)s”.")
        raise Refusal(message % {"name": name}, field="name")
    return name


def _log(seat: Seat, action: Action, general: General) -> None:
    if seat.gm:
        log(seat.faction.campaign, action, by=seat.gm, subject=f"{seat.faction}: {general}")
