"""The page that checks a log: an uploaded one, or the table's own."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from battles.errors import Unreadable
from battles.formats.dice.roll_log import read_log
from battles.forms.dice.check import CheckForm, NotesForm
from battles.narration.dice import audit as words
from battles.rules.dice.audit import Failed, Log, audit
from battles.views.dice.access import pages_and_forms, table_or_404
from battles.views.dice.records import links_of
from battles.views.lanes import takes_uploads

UPLOAD_MEGABYTES = 2


@takes_uploads(megabytes=UPLOAD_MEGABYTES)
@pages_and_forms
def check_file(request: HttpRequest) -> HttpResponse:
    form = CheckForm(request.POST, request.FILES) if request.method == "POST" else CheckForm()
    context = {"form": form, "megabytes": UPLOAD_MEGABYTES}
    if form.is_valid():
        try:
            log = read_log(form.cleaned_data["log"], megabytes=UPLOAD_MEGABYTES)
            context |= _verdict(log, form)
        except Unreadable as refusal:
            form.add_error("log", refusal.message)
    return render(request, "dice/check.html", context, status=422 if form.errors else 200)


@require_safe
def check_table(request: HttpRequest, key: str, watching: bool = False) -> HttpResponse:
    table, form = table_or_404(key, watching), NotesForm(request.GET)
    context: dict[str, object] = {"form": form, "up": "../"}
    if form.is_valid():
        context |= _verdict(Log(table.first_seal, list(links_of(table)), table.last_hash), form)
    return render(request, "dice/check.html", context, status=422 if form.errors else 200)


def _verdict(log: Log, notes: NotesForm) -> dict[str, object]:
    noted = {name: notes.cleaned_data[name] for name in NotesForm.base_fields}
    try:
        passed = audit(log, **noted)
    except Failed as failed:
        return {"failure": words.failure(failed)}
    return {"success": words.success(passed), "all_checked": not passed.still_sealed}
