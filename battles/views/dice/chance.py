"""The chance of conquest, and that of a blitz that keeps armies back."""

import hashlib
from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from battles.forms.dice.odds import odds_query
from battles.forms.dice.table import BlitzForm
from battles.narration.dice.chance import percent
from battles.rules.dice.battle import ALL_DICE, Battle, choice
from battles.rules.dice.battle_chance import win_chance
from battles.rules.dice.roll import CLASSIC, Options, most_attack_dice, most_defence_dice
from battles.views import throttle
from battles.views.dice.access import table_or_404

QUICK_ARMIES = 200  # on both sides together


class Chance(NamedTuple):
    percent: str
    costs: list[str]  # what it would be with the dice that a side holds back
    odds_query: str
    blitz: str  # empty unless armies are kept


@require_safe
def chance(request: HttpRequest, key: str = "") -> HttpResponse:
    throttle.ODDS.spend(request)
    options = table_or_404(key).options if key else CLASSIC
    context = {"chance": chance_as_typed(request.GET, options)}
    return render(request, "dice/parts.html#chances", context)


def chance_as_typed(values: Mapping[str, Any], options: Options) -> Chance | None:
    form = BlitzForm(values)
    if set(form.errors) - {"keep"}:
        return None
    typed = form.cleaned_data
    battle = Battle(
        typed["attackers"],
        typed["defenders"],
        choice(typed["attack_dice"], most_attack_dice(typed["attackers"])),
        choice(typed["defence_dice"], most_defence_dice(typed["defenders"], options)),
        options=options,
    )
    return chance_of(battle, keep=typed.get("keep") or 1)


def chance_if_quick(battle: Battle) -> Chance | None:
    """No roll waits for the odds of a large battle: the page asks for those afterwards."""
    return chance_of(battle) if battle.attackers + battle.defenders <= QUICK_ARMIES else None


def chance_of(battle: Battle, *, keep: int = 1) -> Chance | None:
    if battle.over:
        return None
    costs = []
    if battle.attack_dice < (bold := battle._replace(attack_choice=ALL_DICE)).attack_dice:
        costs.append(_("With all attack dice it would be %(chance)s.") % {"chance": _win(bold)})
    if battle.defence_dice < (stout := battle._replace(defence_choice=ALL_DICE)).defence_dice:
        costs.append(_("With all defence dice it would be %(chance)s.") % {"chance": _win(stout)})
    blitz = _win(battle._replace(keep=keep)) if keep > 1 else ""
    return Chance(_win(battle), costs, odds_query(battle), blitz)


def _win(battle: Battle) -> str:
    """Cached, as every phone at a table asks for the same chance."""
    if battle.over:
        return percent(0, certain=True)
    key = "chance-" + hashlib.sha256(repr(battle).encode()).hexdigest()
    return percent(cast(float, cache.get_or_set(key, lambda: win_chance(battle))))
