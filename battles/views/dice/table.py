"""The table's own page, to play at or to watch, and the poll that keeps it in step."""

from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect, replace_url

from battles.errors import Refusal, Stale
from battles.forms.fields import LONGEST_LINE, one_line
from battles.models import Game, Table
from battles.models.game import new_key
from battles.services.dice.tables import Change, Seen, unopened
from battles.views import live
from battles.views.dice import access, actions, screen
from battles.views.dice.access import pages_and_forms
from battles.views.dice.chance import chance_of

NEWS = "dice/parts.html#news"


@pages_and_forms
def home(request: HttpRequest) -> HttpResponse:
    """A table that is not stored until its form is first sent."""
    token = request.POST.get("token", "")
    if request.method != "POST":
        return _page(request, unopened(token := new_key()), token=token)
    if not access.KEY.fullmatch(token):
        refusal = Refusal(_("This form is incomplete. Reload the page, and try again."))
        return _refuse(request, unopened(token := new_key()), refusal, token)
    blank = unopened(token)
    try:
        revision = _revision_sent(request) if "revision" in request.POST else blank.revision
        change = actions.perform(request, Seen(blank.key, revision, token))
    except Refusal as refusal:
        table = Table.objects.filter(key=blank.key).first() or blank
        response = _refuse(request, table, refusal, token)
    else:
        table, response = change.table, _accept(request, change)
    if table.pk:
        access.remember(request, response, table)
        replace_url(response, table.get_absolute_url())
    return response


@pages_and_forms
def play(request: HttpRequest, key: str) -> HttpResponse:
    if request.method != "POST":
        table = access.table_or_404(key)
        access.remember(request, response := _page(request, table), table)
        return response
    try:
        return _accept(request, actions.perform(request, Seen(key, _revision_sent(request))))
    except Table.DoesNotExist:
        raise Http404 from None
    except Refusal as refusal:
        return _refuse(request, access.table_or_404(key), refusal)


@require_safe
def watch(request: HttpRequest, key: str) -> HttpResponse:
    table = access.table_or_404(key, watching=True)
    context = screen.whole(table) | {"watching": True, "chance": chance_of(table.battle)}
    return render(request, "dice/watch.html", context)


class TableFeed(NamedTuple):
    game: int

    def revision(self) -> int | None:
        return Game.objects.filter(pk=self.game).values_list("revision", flat=True).first()


@require_safe
def events(request: HttpRequest, key: str, watching: bool = False) -> HttpResponse:
    return live.stream(request, TableFeed(access.table_or_404(key, watching).pk))


@require_safe
def poll(request: HttpRequest, key: str, watching: bool = False) -> HttpResponse:
    since = access.read_number(request.GET.get("revision"))
    table = access.table_or_404(key, watching)
    if since == table.revision:
        return live.no_news()
    context = {"watching": watching, "polled": True, "chance": chance_of(table.battle)}
    return render(request, NEWS, screen.news(table, since) | context)


def _revision_sent(request: HttpRequest) -> int:
    return access.read_number(request.POST.get("revision"))


def _from_htmx(request: HttpRequest) -> bool:
    return request.META.get("HTTP_HX_REQUEST") == "true"


def _accept(request: HttpRequest, change: Change) -> HttpResponse:
    table, action = change.table, request.POST.get("action")
    if action in actions.SETUP_PAGES:
        go = HttpResponseClientRedirect if _from_htmx(request) else redirect
        return go(f"{table.get_absolute_url()}{action}/")
    if not _from_htmx(request):
        return redirect(table)
    return render(request, NEWS, screen.news(table, _revision_sent(request), change.entry))


def _refuse(request: HttpRequest, table: Table, refusal: Refusal, token: str = "") -> HttpResponse:
    """What was typed is shown again, unless the table has moved on: then that must be seen."""
    since, alert = _revision_sent(request), screen.alert_of(refusal)
    if _from_htmx(request):
        response = render(request, NEWS, screen.news(table, since) | {"alert": alert})
    else:
        typed = {name: one_line(text[:LONGEST_LINE]) for name, text in request.POST.dict().items()}
        if table.pk and since != table.revision:
            typed = {name: typed.get(name, "") for name in ("keep", "phrase")}
        response = _page(request, table, token=token, typed=typed, alert=alert)
    response.status_code = 409 if isinstance(refusal, Stale) else 422
    return response


def _page(
    request: HttpRequest,
    table: Table,
    *,
    token: str = "",
    typed: dict[str, str] | None = None,
    alert: screen.Alert | None = None,
) -> HttpResponse:
    battle, stored = table.battle, table.pk is not None
    values = {
        "attackers": table.attackers or "",
        "defenders": "" if table.defenders is None else table.defenders,
        "attack_dice": str(battle.attack_dice or table.attack_choice),
        "defence_dice": str(
            battle.defence_dice or min(table.defence_choice, table.most_defence_dice)
        ),
        "keep": table.keep if table.keep > 1 else "",
    }
    context = screen.whole(table) | {
        "here": table.get_absolute_url() if stored else request.path,
        "token": "" if stored else token,
        "values": values | (typed or {}),
        "alert": alert,
        "chance": None if typed else chance_of(battle),
        "recent": [] if stored else access.recent_tables(request),
    }
    return render(request, "dice/table.html", context)
