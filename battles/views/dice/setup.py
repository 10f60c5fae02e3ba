"""The pages beside a table: sharing it, its names, and its edition."""

from collections.abc import Callable
from urllib.parse import urlsplit

from django.forms import Form
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from battles.drawing.qr import qr_code
from battles.errors import Refusal
from battles.forms.dice.edition import EditionForm
from battles.forms.dice.table import PlayerForm, RemovalForm, TerritoriesForm
from battles.forms.fields import add_refusal
from battles.narration.dice.classic_board import CLASSIC_TERRITORIES
from battles.services.dice import territories
from battles.services.dice.tables import Seen
from battles.views.dice.access import pages_and_forms, table_or_404
from battles.views.dice.screen import territories_of

LOOPBACK = {"localhost", "127.0.0.1", "::1", "0.0.0.0"}


@require_safe
def share(request: HttpRequest, key: str) -> HttpResponse:
    table = table_or_404(key)
    play = request.build_absolute_uri(table.get_absolute_url())
    watch = request.build_absolute_uri(reverse("watch", args=[table.watch_key]))
    context = {
        "only_here": urlsplit(play).hostname in LOOPBACK,
        "play": play,
        "play_code": qr_code(play, title=_("QR code of the link to play")),
        "watch": watch,
        "watch_code": qr_code(watch, title=_("QR code of the link to watch")),
    }
    return render(request, "dice/share.html", context)


@pages_and_forms
def edition(request: HttpRequest, key: str) -> HttpResponse:
    table = table_or_404(key)
    form = EditionForm(initial=EditionForm.initial_for(table))
    if request.method == "POST" and (form := EditionForm(request.POST)).is_valid():
        territories.set_edition(seen=Seen(key, None), **form.chosen())
        return redirect(table)
    status = 422 if form.errors else 200
    return render(request, "dice/edition.html", {"edition": form}, status=status)


@pages_and_forms
def names(request: HttpRequest, key: str) -> HttpResponse:
    table, sent = table_or_404(key), {}
    if request.method == "POST":
        name, form, service = _names_form(request.POST)
        try:
            if form.is_valid():
                service(seen=Seen(key, None), **form.cleaned_data)
                return redirect(request.path)
        except Refusal as refusal:
            add_refusal(form, refusal)
        sent = {name: form}
    context = {
        "forms": {"players": PlayerForm(), "territories": TerritoriesForm()} | sent,
        "players": table.players.all(),
        "territories": territories_of(table),
    }
    return render(request, "dice/names.html", context, status=422 if sent else 200)


def _names_form(data: QueryDict) -> tuple[str, Form, Callable[..., object]]:
    match data.get("action"):
        case "player":
            return "players", PlayerForm(data), territories.add_player
        case "territories":
            return "territories", TerritoriesForm(data), territories.add_territories
        case "classic":
            classic = {"names": "\n".join(map(str, CLASSIC_TERRITORIES))}
            return "territories", TerritoriesForm(classic), territories.add_territories
    return "removal", RemovalForm(data), territories.remove
