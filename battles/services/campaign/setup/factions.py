"""Adding, changing and removing factions."""

import re
from itertools import count as numbers

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from battles.errors import Refusal
from battles.formats.sheets.names import faction_key
from battles.models import Action, Campaign, Faction, Phase, PlayedBy
from battles.rules.campaign.house import STARTING_COINS
from battles.rules.campaign.limits import MAX_COINS, MAX_FACTIONS
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log
from battles.services.campaign.names import checked_name
from battles.services.campaign.setup.colours import colour_for
from battles.services.campaign.storage.factions import forget

MARK_LENGTH = 16


def add_faction(
    *,
    campaign: Campaign,
    name: str,
    coins: int,
    played_by: PlayedBy = PlayedBy.PLAYERS,
    wild: bool = False,
    hidden: bool = False,
    by: str,
) -> Faction:
    """On any day, at the end of the list, with no unit and no cell."""
    name = checked_name(name)
    with changing(campaign, Phase.SETUP, Phase.RUNNING) as campaign:
        faction = enlist(campaign, name, coins=coins, played_by=played_by, wild=wild, hidden=hidden)
        facts = {
            "coins": coins,
            "joins_on": campaign.day if campaign.phase == Phase.RUNNING else None,
            "played_by": None if played_by == PlayedBy.PLAYERS else played_by.value,
            "wild": wild or None,
            "hidden": hidden or None,
        }
        changes = {what: (None, fact) for what, fact in facts.items()}
        log(campaign, Action.FACTION_ADDED, by=by, subject=name, changes=changes)
        return faction


def fill_up_to(*, campaign: Campaign, count: int, by: str) -> None:
    """Add factions with numbered names until there are `count`."""
    with changing(campaign, Phase.SETUP) as campaign:
        while len(names := list(campaign.factions.values_list("name", flat=True))) < count:
            offers = (pgettext("a name", "Faction %(number)s") % {"number": n} for n in numbers(1))
            taken = set(map(faction_key, names))
            called(campaign, next(each for each in offers if faction_key(each) not in taken), by=by)


def change_faction(
    *, faction: Faction, name: str, colour: int, coins: int | None = None, by: str
) -> None:
    """The name and look at any time; the starting `coins` only before day 1."""
    name, phases = checked_name(name), [] if coins is None else [Phase.SETUP]
    with changing(faction.campaign, *phases) as campaign:
        faction = still_there(campaign, faction)
        coins = faction.treasury if coins is None else _checked_coins(coins)
        others = list(campaign.factions.exclude(pk=faction.pk))
        if name != faction.name:  # a stored look-alike must not bar other changes
            _check_new_name(others, name)
        if colour not in free_colours(others):
            raise Refusal(_("Another faction has that look."), field="colour")
        if (faction.name, faction.colour, faction.treasury) != (name, colour, coins):
            changes = {
                "name": (faction.name, name),
                "look": (faction.colour + 1, colour + 1),
                "coins": (faction.treasury, coins),
            }
            faction.name, faction.colour, faction.treasury = name, colour, coins
            faction.save(update_fields=["name", "colour", "treasury"])
            log(campaign, Action.FACTION_CHANGED, by=by, subject=name, changes=changes)


def remove_faction(*, faction: Faction, by: str) -> None:
    """Its units and its link go with it, and its cells become nobody's."""
    with changing(faction.campaign, Phase.SETUP) as campaign:
        if campaign.factions.filter(pk=faction.pk).delete()[0]:
            forget(campaign.factions.all(), faction.mark)
            log(campaign, Action.FACTION_REMOVED, by=by, subject=faction.name)


def called(campaign: Campaign, name: str, *, by: str) -> Faction:
    """The faction whose name reads like this one, or else a new one. The caller holds the lock."""
    for faction in sorted(campaign.factions.all(), key=lambda each: each.name != name):
        if faction_key(faction.name) == faction_key(name):
            return faction
    faction = enlist(campaign, checked_name(name), coins=usual_coins(campaign))
    log(campaign, Action.FACTION_ADDED, by=by, subject=faction.name)
    return faction


def usual_coins(campaign: Campaign) -> int:
    """What a new faction is offered: before day 1, as many as the first faction has."""
    first = contenders(campaign).first() if campaign.phase == Phase.SETUP else None
    return min(first.treasury, MAX_COINS) if first else STARTING_COINS


def contenders(campaign: Campaign) -> QuerySet[Faction]:
    """The factions that start alike: all but the wild and the hidden."""
    return campaign.factions.filter(wild=False, hidden=False)


def enlist(
    campaign: Campaign,
    name: str,
    *,
    coins: int = 0,
    played_by: PlayedBy = PlayedBy.PLAYERS,
    wild: bool = False,
    hidden: bool = False,
) -> Faction:
    """Create a faction, with a look that no other has. The caller holds the lock."""
    others = list(campaign.factions.all())
    _check_new_name(others, name)
    if len(others) >= MAX_FACTIONS:
        raise Refusal(_("The limit is %(most)s factions.") % {"most": MAX_FACTIONS})
    word = re.sub(r"\W", "", name.casefold())[:MARK_LENGTH] or "f"
    marks = (word if number == 1 else f"{word}{number}" for number in numbers(1))
    free = free_colours(others)
    return campaign.factions.create(
        mark=next(mark for mark in marks if all(mark != each.mark for each in others)),
        name=name,
        # A hidden faction takes the last look, or the next faction's would betray it.
        colour=free[-1] if hidden else colour_for(name, free),
        treasury=_checked_coins(coins),
        played_by=played_by,
        wild=wild,
        hidden=hidden,
    )


def free_colours(others: list[Faction]) -> list[int]:
    return sorted(set(range(MAX_FACTIONS)) - {faction.colour for faction in others})


def still_there(campaign: Campaign, faction: Faction) -> Faction:
    if fresh := campaign.factions.filter(pk=faction.pk).first():
        return fresh
    raise Refusal(_("That faction has been removed."))


def _check_new_name(others: list[Faction], name: str) -> None:
    """Neither players nor a spreadsheet could tell `Red` from `RED`, or from a look-alike."""
    if not faction_key(name):
        raise Refusal(_("This cannot be left blank."), field="name")
    for other in others:
        if faction_key(other.name) == faction_key(name):
            message = _("There is already a faction called “%(name)s”.") % {"name": other.name}
            raise Refusal(message, field="name")


def _checked_coins(coins: int) -> int:
    if not 0 <= coins <= MAX_COINS:
        message = _("A treasury holds from 0 to %(most)s coins.") % {"most": MAX_COINS}
        raise Refusal(message, field="coins")
    return coins
