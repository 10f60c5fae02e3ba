"""The page on which the faction's own link, or a GM, manages its generals and observers.

It shows their links. So it is a page of its own, which no other link opens and no cache holds.
"""

from collections.abc import Mapping
from http import HTTPStatus

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from battles.drawing.qr import qr_code
from battles.errors import Refusal
from battles.forms.campaign.generals import GeneralForm, NewGeneralForm
from battles.forms.fields import add_refusal
from battles.models import Faction
from battles.models.general import MAX_GENERALS
from battles.services.campaign import generals
from battles.services.campaign.links import Holder
from battles.services.campaign.queries.generals import Officer, staff_of
from battles.services.campaign.seats import Seat
from battles.views.address import site_for_phones
from battles.views.campaign.access import by_any_link
from battles.views.receipts import earlier_outcome, once

DONE = {
    "add": _("Added. Now hand over the link."),
    "save": _("Saved."),
    "relink": _("Here is the new link. The old one no longer works."),
    "remove": _("Removed. That link no longer works."),
}


@require_http_methods(["GET", "HEAD", "POST"])
@by_any_link
def manage(request: HttpRequest, holder: Holder) -> HttpResponse:
    if holder.general:
        return render(request, "campaign/generals/refused.html", status=HTTPStatus.FORBIDDEN)
    return generals_page(request, holder.faction)


def generals_page(
    request: HttpRequest,
    faction: Faction,
    *,
    gm: str = "",
    extra: Mapping[str, object] | None = None,
) -> HttpResponse:
    """The list, or with `?who=` and a key, that general's or observer's own page."""
    staff, key, sender = staff_of(faction), request.GET.get("who"), f"{faction.key} {gm}"
    officer = next((each for each in staff.officers if each.key == key), None)
    action = request.POST.get("action", "")
    posted = request.POST if action == ("save" if officer else "add") else None
    form = (
        GeneralForm(posted, officer=officer, postings=staff.postings)
        if officer
        else NewGeneralForm(posted)
    )
    problem = _("That general or observer has been removed.") if key and not officer else ""
    if request.method == "POST":
        if action not in DONE:
            raise BadRequest("no such action")
        seat = Seat(faction, faction.campaign.revision, gm)
        try:
            if problem:  # perhaps by this very form, sent twice
                onward = earlier_outcome(request, sender)
            else:
                onward = once(request, sender, lambda: _act(action, seat, form, officer))
        except Refusal as refusal:
            if form.is_bound:
                add_refusal(form, refusal)
            else:
                problem = refusal.message
        else:
            if onward:
                return HttpResponseRedirect(f"{request.path}?{urlencode(onward)}")

    context = {
        "faction": faction.name,
        "colour": faction.colour,
        "staff": staff,
        "form": form,
        "problem": problem,
        "done": DONE.get(request.GET.get("done", "")) if request.method != "POST" else None,
        "has_room": len(staff.officers) < MAX_GENERALS,
        "most": MAX_GENERALS,
        **(_card(request, officer) if officer else {}),
        **(extra or {}),
    }
    template = f"campaign/generals/{'general' if officer else 'list'}.html"
    status = HTTPStatus.UNPROCESSABLE_ENTITY if request.method == "POST" else HTTPStatus.OK
    return render(request, template, context, status=status)


def _act(
    action: str, seat: Seat, form: GeneralForm | NewGeneralForm, officer: Officer | None
) -> dict[str, str] | None:
    """Returns the query of the page that follows, or None if the form has mistakes."""
    if form.is_bound and not form.is_valid():
        return None
    match action, officer:
        case "add", None:
            name, observer = form.cleaned_data["name"], form.cleaned_data["role"] == "observer"
            added = generals.add_general(seat=seat, name=name, observer=observer)
            return {"who": added.key, "done": action}
        case "save", Officer(key=key) if isinstance(form, GeneralForm):
            generals.change_general(seat=seat, key=key, **form.arguments)
        case "relink", Officer(key=key):
            generals.replace_generals_link(seat=seat, key=key)
        case "remove", Officer(key=key):
            generals.remove_general(seat=seat, key=key)
            return {"done": action}
        case _:
            raise BadRequest("no such action here")
    return {"who": key, "done": action}


def _card(request: HttpRequest, officer: Officer) -> dict[str, object]:
    address = site_for_phones(request).root + officer.link
    return {"officer": officer, "address": address, "qr": qr_code(address, title=officer.name)}
