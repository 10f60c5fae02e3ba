"""What the dice table tells its players: who won, and what to do next."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from battles.rules.dice.battle import Conquest
from battles.rules.dice.log import Fight, options_of
from battles.rules.dice.roll import most_attack_dice, most_defence_dice


class Ending(NamedTuple):
    headline: str
    instruction: str = ""


def taken(conquest: Conquest | None, *, player: str = "", territory: str = "") -> Ending:
    """`conquest` is None once the armies have moved in."""
    headline = _("Territory taken!")
    if player and territory:
        headline = _("%(player)s takes %(territory)s!") % {"player": player, "territory": territory}
    return Ending(headline, move_in(conquest) if conquest else "")


def wins(player: str) -> str:
    """Of one pair of dice."""
    return _("%(player)s wins") % {"player": player}


def beaten_back() -> Ending:
    return Ending(_("The attack is over."), _("The last army must stay to hold its territory."))


def cannot_attack() -> str:
    return _("One army cannot attack: it must stay to hold its territory. You need at least 2.")


def set_defenders() -> str:
    return _("Set the armies in the next territory to attack.")


def attack_dice(most: int) -> str:
    if most == 1:
        return _("With 2 armies you can roll only 1 die.")
    return _("With 3 armies you can roll 1 or 2 dice.")


def defence_dice(armies: int, most: int) -> str:
    if armies == 1:
        return _("With 1 army the defender can roll only 1 die.")
    if armies == most:
        return _("With 2 armies the defender can roll 1 or 2 dice.")
    return _("The defender can roll 1 or 2 dice.")


def keep_fewer(attackers: int) -> str:
    return ngettext(
        "That leaves no dice to roll. Keep at most %(most)s army.",
        "That leaves no dice to roll. Keep at most %(most)s armies.",
        attackers - 1,
    ) % {"most": attackers - 1}


def move_in(conquest: Conquest) -> str:
    if conquest.least == conquest.most:
        text = ngettext("Move in %(most)s army.", "Move in %(most)s armies.", conquest.most)
    else:
        text = ngettext(
            "Move in %(least)s to %(most)s army.",
            "Move in %(least)s to %(most)s armies.",
            conquest.most,
        )
    return text % {"least": conquest.least, "most": conquest.most}


def lowered_dice(fight: Fight) -> list[str]:
    """Why a side now has fewer dice than it last rolled."""
    attackers, defenders = fight["after"]["attackers"], fight["after"]["defenders"]
    if attackers == 1 or defenders == 0:
        return []
    last, reasons = fight["rolls"][-1], []
    if (most := most_attack_dice(attackers)) < len(last["attack"]):
        reasons.append(attack_dice(most))
    if (most := most_defence_dice(defenders, options_of(fight))) < len(last["defence"]):
        reasons.append(defence_dice(defenders, most))
    return reasons
