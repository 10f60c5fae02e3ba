"""The chance of conquest beside Roll. It is fetched apart, so that no roll waits for it."""

from functools import lru_cache
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from battles.forms.dice.table import SidesForm
from battles.narration.dice.chance import percent
from battles.rules.dice.battle import ALL_DICE, Battle, choice
from battles.rules.dice.odds import battle_odds
from battles.rules.dice.roll import CLASSIC, most_attack_dice, most_defence_dice
from battles.views import throttle
from battles.views.dice.access import table_or_404


class Chance(NamedTuple):
    percent: str
    costs: list[str]


@require_safe
def chance(request: HttpRequest, key: str = "") -> HttpResponse:
    """For the armies as they are typed."""
    throttle.ODDS.spend(request)
    options, battle = table_or_404(key).options if key else CLASSIC, None
    if (form := SidesForm(request.GET)).is_valid():
        attackers, defenders, attack_dice, defence_dice = form.cleaned_data.values()
        battle = Battle(
            attackers,
            defenders,
            choice(attack_dice, most_attack_dice(attackers)),
            choice(defence_dice, most_defence_dice(defenders, options)),
            options=options,
        )
    return render(request, "dice/parts.html#chance", {"chance": battle and chance_of(battle)})


def chance_of(battle: Battle) -> Chance | None:
    if battle.over:
        return None
    costs = []
    if battle.attack_dice < (bold := battle._replace(attack_choice=ALL_DICE)).attack_dice:
        costs.append(_("With all attack dice it would be %(chance)s.") % {"chance": _win(bold)})
    if battle.defence_dice < (stout := battle._replace(defence_choice=ALL_DICE)).defence_dice:
        costs.append(_("With all defence dice it would be %(chance)s.") % {"chance": _win(stout)})
    return Chance(_win(battle), costs)


def _win(battle: Battle) -> str:
    return percent(_conquest(battle))


@lru_cache(maxsize=4096)
def _conquest(battle: Battle) -> float:
    """Every phone at a table asks for the same chance."""
    return battle_odds(
        battle.attackers,
        battle.defenders,
        options=battle.options,
        attack_dice=battle.attack_choice,
        defence_dice=min(battle.defence_choice, battle.options.defence_dice),
    ).win
