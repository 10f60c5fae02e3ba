"""The page of a table's players and territories."""

from collections.abc import Callable

from django.forms import Form
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from battles.errors import Refusal
from battles.forms.dice.names import (
    LedgerEdit,
    LedgerForm,
    PlayerForm,
    RemovalForm,
    TerritoriesForm,
)
from battles.forms.fields import add_refusal
from battles.models import Player, Table, Territory
from battles.narration.dice.classic_board import CLASSIC_TERRITORIES
from battles.services.dice import territories
from battles.services.dice.board import board_of
from battles.services.dice.tables import Seen
from battles.views import receipts
from battles.views.dice.access import pages_and_forms, table_or_404


@pages_and_forms
def names(request: HttpRequest, key: str) -> HttpResponse:
    table, sent = table_or_404(key), {}
    ledger, players = board_of(table).territories, list(table.players.all())
    if request.method == "POST":
        name, form, service = _form_sent(request.POST, ledger, players)

        def write() -> dict[str, object] | None:
            if not form.is_valid():
                return None
            service(seen=Seen(key, None), **form.cleaned_data)
            return {}

        try:
            if receipts.once(request, key, write) is not None:
                return redirect(request.path)
        except Refusal as refusal:
            add_refusal(form, refusal)
        sent = {name: form}
    elif to_remove := _to_remove(table, request.GET):
        return render(request, "dice/remove.html", to_remove)
    blank = {
        "players": PlayerForm(),
        "territories": TerritoriesForm(),
        "ledger": LedgerForm(None, ledger, players),
    }
    context = {"forms": blank | sent, "players": players}
    return render(request, "dice/names.html", context, status=422 if sent else 200)


def _form_sent(
    data: QueryDict, ledger: list[Territory], players: list[Player]
) -> tuple[str, Form, Callable[..., object]]:
    match data.get("action"):
        case "player":
            return "players", PlayerForm(data), territories.add_player
        case "territories":
            return "territories", TerritoriesForm(data), territories.add_territories
        case "classic":
            classic = {"names": "\n".join(map(str, CLASSIC_TERRITORIES))}
            return "territories", TerritoriesForm(classic), territories.add_territories
        case "ledger":
            return "ledger", LedgerForm(data, ledger, players), _set_territories
    return "removal", RemovalForm(data), territories.remove


def _set_territories(*, seen: Seen, changes: list[LedgerEdit]) -> None:
    for territory, owner, armies in changes:
        territories.set_territory(seen=seen, territory=territory, owner=owner, armies=armies)


def _to_remove(table: Table, query: QueryDict) -> dict[str, object] | None:
    """The player or territory whose Remove link was followed."""
    if not (form := RemovalForm(query)).is_valid():
        return None
    if player := table.players.filter(pk=form.cleaned_data["player"]).first():
        return {"field": "player", "row": player}
    if territory := table.territories.filter(pk=form.cleaned_data["territory"]).first():
        return {"field": "territory", "row": territory}
    return None
