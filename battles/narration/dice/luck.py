"""A player's luck, in plain words."""

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from battles.rules.dice.luck import Luck, Thrower

FEWEST_ROLLS = 5


def who(thrower: Thrower) -> str:
    return thrower.name or (_("Attacker") if thrower.side == "attack" else _("Defender"))


def losses(luck: Luck) -> str:
    return ngettext(
        "Lost %(lost)s army, where average dice would have lost %(expected)s.",
        "Lost %(lost)s armies, where average dice would have lost %(expected)s.",
        luck.lost,
    ) % {"lost": luck.lost, "expected": number_format(f"{luck.expected:.1f}")}


def verdict(luck: Luck) -> str:
    """The shares are the normal curve's beyond one and two standard deviations."""
    if luck.rolls < FEWEST_ROLLS:
        return _("Too few rolls to call it luck.")
    if luck.deviations > 2:
        return _("Very lucky: fewer than 1 player in 40 does this well.")
    if luck.deviations > 1:
        return _("Lucky: fewer than 1 player in 6 does this well.")
    if luck.deviations < -2:
        return _("Very unlucky: fewer than 1 player in 40 does this badly.")
    if luck.deviations < -1:
        return _("Unlucky: fewer than 1 player in 6 does this badly.")
    return _("Ordinary luck, as about 2 players in 3 have.")
