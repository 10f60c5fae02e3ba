"""Older rolls, luck and downloads: the pages that read a table's log, for watchers too."""

from collections import Counter
from collections.abc import Iterable
from tempfile import SpooledTemporaryFile

from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from battles.formats.dice.roll_log import write_log
from battles.formats.dice.roll_sheet import csv_pieces, roll_rows
from battles.formats.files import MEGABYTE
from battles.formats.spreadsheet_out import CONTENT_TYPES, spreadsheet
from battles.narration.dice import luck as words
from battles.rules.dice.luck import luck_of
from battles.rules.dice.roll import EIGHT_FACES, FACES
from battles.services.dice.history import fights_of, links_of
from battles.views import throttle
from battles.views.dice.access import read_number, table_or_404
from battles.views.dice.log import ENTRIES_A_PAGE, line_of, newest_entries, page_of
from battles.views.http import attachment
from battles.views.lanes import slow

MOST_XLSX_ROLLS = 20_000  # xlsx is slow to write, so a longer log comes as CSV


@require_safe
def older(request: HttpRequest, key: str, watching: bool = False) -> HttpResponse:
    table, before = table_or_404(key, watching), read_number(request.GET.get("before"))
    entries = newest_entries(table, ENTRIES_A_PAGE + 1, before=before if before > 0 else None)
    return render(request, "dice/older.html", page_of(entries)._asdict() | {"up": "../"})


@require_safe
def blitz(request: HttpRequest, key: str, watching: bool = False) -> HttpResponse:
    entries = table_or_404(key, watching).entries.in_brief()
    entry = get_object_or_404(entries, revision=read_number(request.GET.get("entry")))
    line = line_of(entry, skip=max(read_number(request.GET.get("skip")), 0))
    if not line.rolls:
        raise Http404
    return render(request, "dice/blitz.html", {"line": line, "up": "../"})


@slow
@require_safe
def luck(request: HttpRequest, key: str, watching: bool = False) -> HttpResponse:
    table = table_or_404(key, watching)
    throttle.LOGS.spend(request)
    colours = {player.name: player.colour for player in table.players.all()}
    lucks = luck_of(fight for fight, voided in fights_of(table) if not voided)
    cards = [
        {
            "name": words.who(thrower),
            "colour": colours.get(thrower.name),
            "side": thrower.side or "attack",
            "verdict": words.verdict(luck),
            "losses": words.losses(luck),
            "rolls": luck.rolls,
            "dice": [
                _bars(counts, faces)
                for counts, faces in [(luck.faces, FACES), (luck.eight_sided, EIGHT_FACES)]
                if counts
            ],
        }
        for thrower, luck in lucks.items()
    ]
    return render(request, "dice/luck.html", {"cards": cards})


def _bars(counts: Counter[int], faces: range) -> dict[str, object]:
    return {
        "faces": [(face, counts[face]) for face in faces],
        "commonest": max(counts.values()),
        "even": counts.total() / len(faces),
    }


@slow
@require_safe
def log_json(request: HttpRequest, key: str, watching: bool = False) -> HttpResponseBase:
    table = table_or_404(key, watching)
    throttle.LOGS.spend(request)
    lines = write_log(table.first_seal, links_of(table), table.last_hash, table.log_version)
    return _download("log.json", map(str.encode, lines), "application/json")


@slow
@require_safe
def log_csv(request: HttpRequest, key: str, watching: bool = False) -> HttpResponseBase:
    table = table_or_404(key, watching)
    throttle.LOGS.spend(request)
    return _download("rolls.csv", csv_pieces(roll_rows(fights_of(table))), CONTENT_TYPES["csv"])


@slow
@require_safe
def log_xlsx(request: HttpRequest, key: str, watching: bool = False) -> HttpResponse:
    table = table_or_404(key, watching)
    if table.roll_count > MOST_XLSX_ROLLS:
        return redirect(request.path.removesuffix("xlsx") + "csv")
    throttle.LOGS.spend(request)
    return attachment(*spreadsheet("rolls", "xlsx", roll_rows(fights_of(table))))


def _download(name: str, pieces: Iterable[bytes], content_type: str) -> HttpResponseBase:
    """A file of more than a megabyte is kept on disk, not in memory, while it is sent."""
    file = SpooledTemporaryFile(MEGABYTE)  # noqa: SIM115 (the response closes it)
    size = sum(map(file.write, pieces))
    file.seek(0)
    if size > MEGABYTE:
        return FileResponse(file, as_attachment=True, filename=name, content_type=content_type)
    with file:
        return attachment(name, file.read(), content_type)
