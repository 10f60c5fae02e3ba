"""A roll's dice, paired up."""

from functools import cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from battles.narration.dice import log as dice_log
from battles.rules.dice.pairing import Pairing


def draw_dice(pairings: list[Pairing]) -> SafeString:
    language = get_language()
    return mark_safe("".join(_draw(pairing, language) for pairing in pairings))


@cache
def _draw(pairing: Pairing, language: str) -> str:
    """Two dice can fall in only a few hundred ways, so each is drawn once in each language."""
    return render_to_string("dice/log.html#pairing", dice_log.tell_pairing(pairing)._asdict())
