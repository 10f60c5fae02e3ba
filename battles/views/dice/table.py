"""The table's own page, to play at or to watch, and the news that keeps it up to date."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect, replace_url

from battles.errors import Refusal, Stale
from battles.forms.fields import LONGEST_LINE, one_line
from battles.models import Entry, Game, Table
from battles.models.game import new_key
from battles.services.dice.tables import Seen, unopened
from battles.views import live
from battles.views.dice import access, actions, chance, screen
from battles.views.dice.access import pages_and_forms
from battles.views.dice.picker import picker_of
from battles.views.http import is_htmx
from battles.views.shared_replies import shared_reply

NEWS = "dice/parts.html#news"


@pages_and_forms
def home(request: HttpRequest) -> HttpResponse:
    """A table that is not stored until its form is first sent."""
    token = request.POST.get("token", "")
    if request.method != "POST":
        return _blank_page(request)
    if not access.KEY.fullmatch(token):
        refusal = Refusal(_("This form is incomplete. Reload the page, and try again."))
        return _refuse(request, unopened(token := new_key()), refusal, token)
    table = unopened(token)
    revision = _revision_sent(request) if "revision" in request.POST else table.revision
    try:
        done = actions.perform(request, table, Seen(table.key, revision, token))
    except Refusal as refusal:
        table = Table.objects.filter(key=table.key).first() or table
        response = _refuse(request, table, refusal, token)
    else:
        table, response = done.table, _accept(request, done)
    if table.pk:
        access.remember(request, response, table)
        access.forget_token(response)
        replace_url(response, table.get_absolute_url())
    return response


@pages_and_forms
def play(request: HttpRequest, key: str) -> HttpResponse:
    table = access.table_or_404(key)
    if request.method != "POST":
        access.remember(request, response := _page(request, table), table)
        return response
    try:
        return _accept(request, actions.perform(request, table, Seen(key, _revision_sent(request))))
    except Refusal as refusal:
        return _refuse(request, access.table_or_404(key), refusal)


@require_safe
def watch(request: HttpRequest, key: str) -> HttpResponse:
    table = access.table_or_404(key, watching=True)
    context = screen.whole(table, watching=True) | {"chance": chance.chance_of(table.battle)}
    return render(request, "dice/watch.html", context)


@require_safe
def picker(request: HttpRequest, key: str) -> HttpResponse:
    """Another list to choose from, for this phone alone."""
    table, asked = access.table_or_404(key), request.GET.get("pick", "")
    return render(request, "dice/picker.html", {"picker": picker_of(table, asked), "asked": True})


class TableFeed(NamedTuple):
    game: int

    @staticmethod
    def revisions(feeds: Sequence["TableFeed"]) -> list[int | None]:
        games = Game.objects.filter(pk__in=[feed.game for feed in feeds])
        found = dict(games.values_list("pk", "revision"))
        return [found.get(feed.game) for feed in feeds]


@require_safe
def events(request: HttpRequest, key: str, watching: bool = False) -> HttpResponse:
    return live.stream(request, TableFeed(access.table_or_404(key, watching).pk))


@require_safe
def poll(request: HttpRequest, key: str, watching: bool = False) -> HttpResponse:
    """What has changed since the revision that a page shows."""
    since = access.read_number(request.GET.get("revision"))
    revision = access.revision_or_404(key, watching)
    if since == revision:
        return live.no_news()
    return shared_reply(
        request,
        (key, since, revision),
        lambda: _news(access.table_or_404(key, watching), since, watching=watching),
    )


def _news(table: Table, since: int, *, watching: bool = False, entry: Entry | None = None) -> str:
    find_chance = chance.chance_of if watching else chance.chance_if_quick
    context = screen.news(table, since, watching=watching, entry=entry)
    return render_to_string(NEWS, context | {"chance": find_chance(table.battle)})


def _revision_sent(request: HttpRequest) -> int:
    return access.read_number(request.POST.get("revision"))


def _accept(request: HttpRequest, done: actions.Done) -> HttpResponse:
    table, address = done.table, done.table.get_absolute_url()
    if done.button.action in actions.SETUP_PAGES:
        go = HttpResponseClientRedirect if is_htmx(request) else redirect
        return go(f"{address}{done.button.action}/")
    # An origin is followed by its target, even if the last battle's target is still chosen.
    pick = "target" if done.button.action == "pick" and "origin" in done.button.data else ""
    if not is_htmx(request):
        return redirect(f"{address}?pick={pick}" if pick else address)
    if not (pick or done.repeated):
        since = _revision_sent(request)
        question = table.key, since, table.revision  # as the other phones are about to ask
        return shared_reply(request, question, lambda: _news(table, since, entry=done.entry))
    context = screen.news(table, _revision_sent(request), pick=pick)
    return render(request, NEWS, context | {"repeated": done.repeated})


def _refuse(request: HttpRequest, table: Table, refusal: Refusal, token: str = "") -> HttpResponse:
    """What was typed is shown again, unless the table has moved on: then that must be seen."""
    since, alert = _revision_sent(request), screen.alert_of(refusal)
    if is_htmx(request):
        response = render(request, NEWS, screen.news(table, since) | {"alert": alert})
    else:
        typed = {name: one_line(text[:LONGEST_LINE]) for name, text in request.POST.dict().items()}
        if table.pk and since != table.revision:
            typed = {name: typed.get(name, "") for name in ("keep", "phrase")}
        response = _page(request, table, token=token, typed=typed, alert=alert)
    response.status_code = 409 if isinstance(refusal, Stale) else 422
    return response


def _blank_page(request: HttpRequest) -> HttpResponse:
    """A phone keeps its token until the table is stored, so a reload shows the same seal."""
    table = unopened(token := access.kept_token(request) or new_key())
    if Table.objects.filter(key=table.key).exists():
        table = unopened(token := new_key())
    access.keep_token(request, response := _page(request, table, token=token), token)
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
    most_defence_dice = table.options.defence_dice
    values = {
        "attackers": str(table.attackers or ""),
        "defenders": "" if table.defenders is None else str(table.defenders),
        "attack_dice": str(battle.attack_dice or table.attack_choice),
        "defence_dice": str(battle.defence_dice or min(table.defence_choice, most_defence_dice)),
        "keep": str(table.keep) if table.keep > 1 else "",
    } | (typed or {})
    context = screen.whole(table, pick=request.GET.get("pick", "")) | {
        "here": table.get_absolute_url() if stored else request.path,
        "token": "" if stored else token,
        "values": values,
        "alert": alert,
        "chance": chance.chance_as_typed(values, table.options),
        "recent": [] if stored else access.recent_tables(request),
        "a_minute_ago": timezone.now() - timedelta(minutes=1),
    }
    return render(request, "dice/table.html", context)
