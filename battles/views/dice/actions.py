"""The buttons on a table's page: each reads its form and calls one service."""

from collections.abc import Callable

from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.forms.dice import table as forms
from battles.forms.dice.table import cleaned
from battles.services import combat
from battles.services.combat import Sides
from battles.services.dice import conquest, seals, territories
from battles.services.dice.tables import Change, Seen
from battles.views import throttle


def roll(seen: Seen, data: QueryDict) -> Change:
    return combat.fight(seen=seen, sides=Sides(**cleaned(forms.SidesForm(data))), kind="roll")


def blitz(seen: Seen, data: QueryDict) -> Change:
    values = cleaned(forms.BlitzForm(data))
    keep = values.pop("keep") or 1
    return combat.fight(seen=seen, sides=Sides(**values), kind="blitz", keep=keep)


def set_sides(seen: Seen, data: QueryDict) -> Change:
    return combat.set_sides(seen=seen, sides=Sides(**cleaned(forms.UnfinishedSidesForm(data))))


ACTIONS: dict[str, Callable[[Seen, QueryDict], Change]] = {
    "roll": roll,
    "blitz": blitz,
    "set": set_sides,
    "void": lambda seen, data: combat.void(seen=seen),
    "move": lambda seen, data: conquest.move_in(seen=seen, **cleaned(forms.MoveInForm(data))),
    "press_on": lambda seen, data: conquest.press_on(seen=seen),
    "new_origin": lambda seen, data: conquest.new_origin(seen=seen),
    "new_target": lambda seen, data: conquest.new_target(seen=seen),
    "choose": lambda seen, data: territories.choose(seen=seen, **cleaned(forms.ChoiceForm(data))),
    "phrase": lambda seen, data: seals.add_phrase(seen=seen, **cleaned(forms.PhraseForm(data))),
    "reveal": lambda seen, data: seals.reveal(seen=seen),
}

# On `/` these are buttons that store the table first; afterwards they are links.
SETUP_PAGES = ("share", "names", "edition")


def perform(request: HttpRequest, seen: Seen) -> Change:
    name = request.POST.get("action", "roll")
    action = set_sides if name in SETUP_PAGES else ACTIONS.get(name)
    if action is None:
        raise Refusal(_("The table has no such button. Reload the page."))
    if seen.token:
        throttle.NEW_TABLES.spend(request)
    if action is blitz:
        throttle.BLITZES.spend(request)
    return action(seen, request.POST)
