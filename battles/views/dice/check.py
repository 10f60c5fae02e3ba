"""The page that checks a log: an uploaded one, or the table's own."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from battles.errors import Unreadable
from battles.formats.dice.roll_log import read_log
from battles.forms.dice.check import CheckForm, NotesForm
from battles.narration.dice import audit as words
from battles.rules.dice.audit import Failed, Passed, audit, audit_stream
from battles.services.dice import history
from battles.views import throttle
from battles.views.dice.access import pages_and_forms, table_or_404
from battles.views.lanes import slow, takes_uploads

UPLOAD_MEGABYTES = 2


@takes_uploads(megabytes=UPLOAD_MEGABYTES)
@slow
@takes_uploads(megabytes=UPLOAD_MEGABYTES)
@pages_and_forms
def check_file(request: HttpRequest) -> HttpResponse:
    form = CheckForm(request.POST, request.FILES) if request.method == "POST" else CheckForm()
    context = {"form": form, "megabytes": UPLOAD_MEGABYTES}
    if form.is_valid():
        throttle.LOGS.spend(request)
        try:
            log = read_log(form.cleaned_data["log"], megabytes=UPLOAD_MEGABYTES)
            context |= _verdict(partial(audit, log), form)
        except Unreadable as refusal:
            form.add_error("log", refusal.message)
    return render(request, "dice/check.html", context, status=422 if form.errors else 200)


@slow
@require_safe
def check_table(request: HttpRequest, key: str, watching: bool = False) -> HttpResponse:
    table, form = table_or_404(key, watching), NotesForm(request.GET)
    context: dict[str, object] = {"form": form, "up": "../"}
    if form.is_valid():
        throttle.LOGS.spend(request)
        log = table.first_seal, history.links_of(table), table.last_hash
        context |= _verdict(partial(audit_stream, *log, history.reveals_of(table)), form)
    return render(request, "dice/check.html", context, status=422 if form.errors else 200)


def _verdict(check: Callable[..., Passed], notes: NotesForm) -> dict[str, object]:
    noted = {name: notes.cleaned_data[name] for name in NotesForm.base_fields}
    try:
        passed = check(**noted)
    except Failed as failed:
        return {"failure": words.failure(failed)}
    return {"success": words.success(passed), "all_checked": not passed.still_sealed}
