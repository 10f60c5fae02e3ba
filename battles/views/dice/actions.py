"""The buttons on a table's page: each reads its form and calls one service.

A button's value names its action, and may add fields of its own: `pick?origin=12`.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple
from urllib.parse import parse_qsl

from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.forms.dice import table as forms
from battles.forms.dice.table import cleaned
from battles.forms.fields import LONGEST_LINE
from battles.models import Entry, Table
from battles.services import combat
from battles.services.combat import Sides
from battles.services.dice import conquest, markers, seals, territories
from battles.services.dice.tables import Change, Seen
from battles.views import receipts, throttle
from battles.views.dice.access import table_or_404
from battles.views.http import is_htmx

Data = dict[str, str]


class Button(NamedTuple):
    action: str
    data: Data


class Done(NamedTuple):
    button: Button
    table: Table
    entry: Entry | None = None
    repeated: bool = False  # an earlier copy of this submission had done it


def roll(seen: Seen, data: Data) -> Change:
    sides = Sides(**cleaned(forms.SidesForm(data)))
    return _fight(seen, data, sides, "roll")


def blitz(seen: Seen, data: Data) -> Change:
    values = cleaned(forms.BlitzForm(data))
    keep = values.pop("keep") or 1
    return _fight(seen, data, Sides(**values), "blitz", keep)


def _fight(
    seen: Seen, data: Data, sides: Sides, kind: Literal["roll", "blitz"], keep: int = 1
) -> Change:
    has_receipt = bool(data.get(receipts.FIELD))
    return combat.fight(
        seen=seen, sides=sides, kind=kind, keep=keep, moving=_moving(data), has_receipt=has_receipt
    )


def set_sides(seen: Seen, data: Data) -> Change:
    sides = Sides(**cleaned(forms.UnfinishedSidesForm(data)))
    return combat.set_sides(seen=seen, sides=sides, moving=_moving(data))


def edit(seen: Seen, data: Data) -> Change:
    return combat.edit(seen=seen, **cleaned(forms.UnfinishedSidesForm(data)), moving=_moving(data))


def pick(seen: Seen, data: Data) -> Change:
    return territories.pick(seen=seen, **cleaned(forms.ChoiceForm(data)), moving=_moving(data))


def set_owner(seen: Seen, data: Data) -> Change:
    return territories.set_territory(seen=seen, **cleaned(forms.OwnerForm(data)))


def _moving(data: Data) -> int | None:
    armies: int | None = cleaned(forms.MoveInForm(data))["armies"]
    return armies


ACTIONS: dict[str, Callable[[Seen, Data], Change]] = {
    "roll": roll,
    "blitz": blitz,
    "set": set_sides,
    "edit": edit,
    "void": lambda seen, data: combat.void(seen=seen),
    "move": lambda seen, data: conquest.move_in(seen=seen, armies=_moving(data)),
    "take_back": lambda seen, data: conquest.take_back(seen=seen),
    "press_on": lambda seen, data: conquest.press_on(seen=seen, moving=_moving(data)),
    "new_origin": lambda seen, data: conquest.new_origin(seen=seen, moving=_moving(data)),
    "new_target": lambda seen, data: conquest.new_target(seen=seen, moving=_moving(data)),
    "marker": lambda seen, data: markers.set_marker(seen=seen, **cleaned(forms.MarkerForm(data))),
    "pick": pick,
    "own": set_owner,
    "choose": lambda seen, data: territories.choose(seen=seen, **cleaned(forms.ChoiceForm(data))),
    "phrase": lambda seen, data: seals.add_phrase(seen=seen, **cleaned(forms.PhraseForm(data))),
    "reveal": lambda seen, data: seals.reveal(seen=seen),
}

# On `/` these are buttons that store the table first; afterwards they are links.
SETUP_PAGES = ("share", "names", "edition")
SETS_COUNTS = ("roll", "blitz", "set", "edit", *SETUP_PAGES)


def perform(request: HttpRequest, table: Table, seen: Seen) -> Done:
    button = _pressed(request, table)
    action = set_sides if button.action in SETUP_PAGES else ACTIONS.get(button.action)
    if action is None:
        raise Refusal(_("The table has no such button. Reload the page."))
    if seen.token:
        throttle.NEW_TABLES.spend(request)
    if action is blitz:
        throttle.BLITZES.spend(request)
    changes = []

    def write() -> dict[str, object]:
        changes.append(action(seen, button.data))
        return {}

    try:
        receipts.once(request, table.key, write)
    except Table.DoesNotExist:
        raise Http404 from None
    return (
        Done(button, *changes[0]) if changes else Done(button, table_or_404(table.key), None, True)
    )


def _pressed(request: HttpRequest, table: Table) -> Button:
    data = {name: request.POST.get(name, "") for name in request.POST}
    # A script may leave the action out, to roll. Our own page never means that.
    from_our_page = is_htmx(request) and receipts.FIELD in data
    value = data.get("action", "" if from_our_page else "roll")
    action, _mark, fields = value[:LONGEST_LINE].partition("?")
    data |= parse_qsl(fields)
    conquest_waits = table.conquest and data.get("defenders", "").strip() == "0"
    if action == "enter":
        action = "move" if conquest_waits else _roll_unless_keeping(data)
    if action in ("roll", "blitz") and conquest_waits:
        raise Refusal(_("Move in first, or set the armies for the next battle."))
    if action in SETS_COUNTS and not table.target_id:
        data.pop("armies", None)  # with no ledger to keep, new counts simply start a new battle
    return Button(action, data)


def _roll_unless_keeping(data: Data) -> str:
    """Without JavaScript, the server cannot tell in which box Enter was pressed."""
    if data.get("keep", "").strip() not in ("", "0", "1"):
        raise Refusal(_("Nothing was rolled. Press Blitz to keep those armies, or press Roll."))
    return "roll"
