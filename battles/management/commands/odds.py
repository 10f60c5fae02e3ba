"""`riskweb odds`: the exact odds of a battle."""

import json
from collections.abc import Iterator
from time import perf_counter
from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.formats.numbers import LONGEST
from battles.forms.dice.edition import NO_OR_YES, choices_of, field_name, sent_as
from battles.forms.dice.odds import OddsForm
from battles.management.base import RiskwebCommand
from battles.narration.dice.chance import percent
from battles.narration.dice.editions import OPTION_WORDS
from battles.rules.dice.odds import Odds
from battles.rules.dice.roll import CLASSIC, MAX_ARMIES, ROLL_OPTIONS

RENAMED = {"ties_to_attacker": "ties"}
ARGUMENTS = {  # the form's field: its name on the command line, and its help
    "attackers": ("attackers", "all armies in the territory, the one that must stay included"),
    "defenders": ("defenders", "the defending armies"),
    "keep": ("--keep", "armies that are never risked (default 1)"),
    "then": ("--then", "defenders of further territories, such as 3,1,2"),
}
SWITCHES = {name for name in ROLL_OPTIONS if choices_of(name) == NO_OR_YES}  # flags with no value
FLAGS = {name: "--" + RENAMED.get(name, name).replace("_", "-") for name in ROLL_OPTIONS}
NAMES = {field: name for field, (name, _help) in ARGUMENTS.items()} | {
    field_name(option): flag for option, flag in FLAGS.items()
}


class Command(RiskwebCommand):
    help = "Work out the exact odds of a battle that is fought to its end."

    def add_arguments(self, parser: CommandParser) -> None:
        for name, meaning in ARGUMENTS.values():
            parser.add_argument(name, default="", help=meaning)
        for option, flag in FLAGS.items():
            meaning = OPTION_WORDS[option].label.lower()
            if option in SWITCHES:
                parser.add_argument(flag, action="store_const", const="1", default="", help=meaning)
            else:
                values = ", ".join(dict(choices_of(option)))
                default = sent_as(option, getattr(CLASSIC, option))
                parser.add_argument(
                    flag, default="", help=f"{meaning}: {values} (default {default})"
                )
        parser.add_argument("--json", action="store_true", help="print every ending, as JSON")

    def handle(self, **given: Any) -> str:
        form = checked(given)
        started = perf_counter()
        odds = form.odds()
        seconds = perf_counter() - started
        if not given["json"]:
            return "\n".join(in_words(odds, form))
        answer = {
            "win": odds.win,
            "attackers_left": odds.attackers_left,
            "defenders_left": odds.defenders_left,
            "seconds": seconds,
        }
        if chain := form.chain():
            answer["chain"] = [step.taken for step in chain]
        return json.dumps(answer)


def checked(given: dict[str, Any]) -> OddsForm:
    typed = {
        field: given[name.removeprefix("--").replace("-", "_")] for field, name in NAMES.items()
    }
    form = OddsForm({field: text.lower().removeprefix("+") for field, text in typed.items()})
    for field, errors in form.errors.items():
        raise Refusal(f"{NAMES[field]} {typed[field][:LONGEST]!r}: {errors[0]}")
    return form


def in_words(odds: Odds, form: OddsForm) -> Iterator[str]:
    yield f"{_('Chance of conquest')}: {percent(odds.win, certain=odds.certain)}"
    yield f"{_('Attackers lost, on average')}: {odds.expected_attackers_lost:.1f}"
    yield f"{_('Defenders lost, on average')}: {odds.expected_defenders_lost:.1f}"
    for goal, armies in form.armies_needed().items():
        yield _("Armies needed for %(chance)s: %(armies)s") % {
            "chance": percent(goal / 100, certain=True),
            "armies": armies or f">{MAX_ARMIES}",
        }
    for number, step in enumerate(form.chain(), start=1):
        yield _("Step %(number)s, against %(defenders)s: %(chance)s") % {
            "number": number,
            "defenders": step.defenders,
            "chance": percent(step.taken, certain=step.impossible),
        }
