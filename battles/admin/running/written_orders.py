"""Typing in the orders that were handed in on paper."""

from http import HTTPStatus
from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from battles.admin.access import desk_page
from battles.admin.replies import gm_name, posted, showing_refusals
from battles.admin.running.frame import page
from battles.formats.written_orders.lines import Line, WrittenOrder
from battles.forms.desk.running.written_orders import WrittenOrdersForm
from battles.models import Campaign, Faction
from battles.narration.campaign.plans import plan_of
from battles.rules.campaign.alphabet import Alphabet
from battles.services.campaign import written_orders
from battles.services.campaign.written_orders import Draft


class ReadLine(NamedTuple):
    line: Line
    faction: Faction
    unit: str
    plan: str = ""
    route: str = ""
    replaces: str = ""
    looks: str = ""


@desk_page
def enter(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """The first POST shows how the text reads. One with that reading's fingerprint saves it.

    Lines that were not read then wait in the session, and are in the box when the page opens.
    """
    waiting = f"unread orders {campaign.key}"
    form = WrittenOrdersForm(posted(request), initial={"text": request.session.get(waiting, "")})
    text = form.cleaned_data["text"] if form.is_valid() else "" if form.is_bound else None
    if text and (fingerprint := request.POST.get("save")):
        with showing_refusals(request, form):
            given = written_orders.give_written_orders(
                campaign=campaign, text=text, fingerprint=fingerprint, by=gm_name(request)
            )
            request.session[waiting] = given.unread
            count = len(given.orders)
            said = ngettext("%(count)s line is saved.", "%(count)s lines are saved.", count)
            messages.success(request, said % {"count": count})
            return redirect(request.path)
    context: dict[str, Any] = {}
    if form.is_bound:
        request.session.pop(waiting, None)
    if text := form.initial["text"] if text is None else text:
        with showing_refusals(request, form if form.is_bound else None):
            context = _reading(campaign, written_orders.draft(campaign=campaign, text=text))
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    context["examples"] = _examples(Alphabet(campaign.alphabet))
    return page(request, "written_orders.html", campaign, form=form, status=status, **context)


def _examples(alphabet: Alphabet) -> list[str]:
    """In the reader's language, but with the map's letters: any others would be refused."""
    b, c, d, e = map(alphabet.label, range(1, 5))
    return [
        _("Paladins %(cells)s") % {"cells": f"{c}4 {d}5"},
        _("Paladins: hold"),
        _("Paladins: retreat %(cell)s with the wounded") % {"cell": f"{b}7"},
        _("Paladins to Millford, scout %(cells)s") % {"cells": f"{e}6 {e}7"},
    ]


def _reading(campaign: Campaign, draft: Draft) -> dict[str, Any]:
    factions = {faction.mark: faction for faction in campaign.factions.all()}
    return {
        "fingerprint": draft.fingerprint,
        "unread": [line for line in draft.lines if line.problem],
        "read": [
            _in_words(draft, line, line.order, factions[line.order.unit.faction])
            for line in draft.lines
            if line.order
        ],
    }


def _in_words(draft: Draft, line: Line, order: WrittenOrder, faction: Faction) -> ReadLine:
    unit, move, looks = order
    before, after = draft.before[unit.faction], draft.after[unit.faction]
    board = before.gazetteer
    read = ReadLine(line, faction, unit.name, looks=", ".join(map(board.label, looks)))
    if not move:
        return read
    is_replacing = before.orders.moves.get(unit.id, move) != move
    replaces = _("In place of: %(order)s") % {"order": plan_of(before, unit)}
    return read._replace(
        plan=plan_of(after, unit),
        route=" → ".join(map(board.short_label, (unit.cell, *move.route))) if move.route else "",
        replaces=replaces if is_replacing else "",
    )
