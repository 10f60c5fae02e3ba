"""What can be read out of a table's log, by its players and its watchers alike."""

from collections.abc import Iterator

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from battles.formats.dice.roll_log import write_log
from battles.formats.dice.roll_sheet import write_rolls
from battles.models import Table
from battles.narration.dice import luck as words
from battles.rules.dice.audit import Link
from battles.rules.dice.log import Fight, is_fight
from battles.rules.dice.luck import luck_of
from battles.rules.dice.roll import FACES
from battles.views.dice.access import read_number, table_or_404
from battles.views.dice.log import ENTRIES_A_PAGE, line_of, newest_entries, page_of
from battles.views.downloads import CSV, attachment


@require_safe
def older(request: HttpRequest, key: str, watching: bool = False) -> HttpResponse:
    table, before = table_or_404(key, watching), read_number(request.GET.get("before"))
    entries = newest_entries(table, ENTRIES_A_PAGE + 1, before=before if before > 0 else None)
    return render(request, "dice/older.html", page_of(entries)._asdict() | {"up": "../"})


@require_safe
def blitz(request: HttpRequest, key: str, watching: bool = False) -> HttpResponse:
    entries = table_or_404(key, watching).entries
    entry = get_object_or_404(entries, revision=read_number(request.GET.get("entry")))
    line = line_of(entry, skip=max(read_number(request.GET.get("skip")), 0))
    if not line.rolls:
        raise Http404
    return render(request, "dice/blitz.html", {"line": line, "up": "../"})


@require_safe
def luck(request: HttpRequest, key: str, watching: bool = False) -> HttpResponse:
    table = table_or_404(key, watching)
    colours = {player.name: player.colour for player in table.players.all()}
    lucks = luck_of(fight for fight, voided in _fights(table) if not voided)
    cards = [
        {
            "name": words.who(thrower),
            "colour": colours.get(thrower.name),
            "side": thrower.side or "attack",
            "verdict": words.verdict(luck),
            "losses": words.losses(luck),
            "rolls": luck.rolls,
            "faces": [(face, luck.faces[face]) for face in FACES],
            "commonest": max(luck.faces.values()),
            "even": luck.faces.total() / len(FACES),
        }
        for thrower, luck in lucks.items()
    ]
    return render(request, "dice/luck.html", {"cards": cards})


@require_safe
def log_json(request: HttpRequest, key: str, watching: bool = False) -> HttpResponse:
    table = table_or_404(key, watching)
    text = "".join(write_log(table.first_seal, links_of(table), table.last_hash))
    return attachment("log.json", text.encode(), "application/json")


@require_safe
def log_csv(request: HttpRequest, key: str, watching: bool = False) -> HttpResponse:
    sheet = write_rolls(_fights(table_or_404(key, watching)))
    return attachment("rolls.csv", sheet, CSV)


def links_of(table: Table) -> Iterator[Link]:
    """The log as far as `table.last_hash`, though the table may have moved on since."""
    entries = table.entries.filter(revision__lte=table.revision).order_by("revision")
    return map(Link._make, entries.values_list("event", "hash").iterator())


def _fights(table: Table) -> Iterator[tuple[Fight, bool]]:
    entries = table.entries.order_by("revision").values_list("event", "voided")
    return ((event, voided) for event, voided in entries.iterator() if is_fight(event))
