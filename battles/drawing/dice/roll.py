"""A roll's dice, paired up. A blitz shows 150 pairs, which a template would be slow to draw."""

from collections.abc import Iterable

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from battles.narration.dice.instructions import wins
from battles.narration.dice.log import ToldDie, tell_pairing
from battles.rules.dice.log import Names
from battles.rules.dice.pairing import Pairing


def draw_dice(pairings: Iterable[Pairing], names: Names) -> SafeString:
    return format_html_join(
        "\n",
        '<li class="{}">{}<span><b>{}</b> <small>{}</small></span>{}</li>',
        (_parts(pairing, names) for pairing in pairings),
    )


def _parts(pairing: Pairing, names: Names) -> tuple[str, ...]:
    told, pair = tell_pairing(pairing), pairing.pair
    winner = pair and (names["attacker"] if pair.attacker_wins else names["defender"])
    verdict = wins(winner) if winner else told.verdict
    return told.look, _draw(told.attack), verdict, told.reason, _draw(told.defence)


def _draw(die: ToldDie | None) -> str:
    if die is None:
        return ""
    return format_html(
        '<i class="die" role="img" aria-label="{}" data-side="{}" data-face="{}" data-sides="{}">'
        "{}</i>",
        die.label,
        die.side,
        die.face,
        die.sides,
        format_html("<b>{}</b>", die.bonus) if die.bonus else "",
    )
