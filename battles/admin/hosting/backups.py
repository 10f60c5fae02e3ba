"""Backups at the desk. One holds every secret of every game, so they are for superusers."""

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from battles.admin.replies import show
from battles.services.hosting import kept_backups
from battles.views.lanes import slow
from battles.views.receipts import earlier_outcome, once

BACKUPS_SHOWN = 30
BYTES_AT_A_TIME = 2**16


@slow
@admin.site.admin_view
def overview(request: HttpRequest) -> HttpResponse:
    """A POST makes a backup and comes back here, and the page then starts its download."""
    _require_superuser(request)
    possible = kept_backups.are_possible()
    if request.method == "POST" and possible:
        made = _back_up_once(request)
        return redirect(reverse("desk_backups", query={"made": made}))
    kept = kept_backups.all_backups() if possible else []
    return show(
        request,
        "hosting/backups.html",
        None,
        title=_("Backups"),
        possible=possible,
        backups=kept[:BACKUPS_SHOWN],
        made=next((each for each in kept if each.file.name == request.GET.get("made")), None),
        folder=kept_backups.folder(),
        most=kept_backups.AUTOMATIC_KEPT,
    )


@slow
@admin.site.admin_view
@require_safe
def download(request: HttpRequest, name: str) -> HttpResponseBase:
    _require_superuser(request)
    files = {each.file.name: each.file for each in kept_backups.all_backups()}
    if name not in files:
        raise Http404
    reply = FileResponse(
        files[name].open("rb"), as_attachment=True, content_type="application/vnd.sqlite3"
    )
    reply.block_size = BYTES_AT_A_TIME
    return reply


def _back_up_once(request: HttpRequest) -> str:
    """The copy is made before `once`, which holds the database's write lock."""
    sender = f"gm {request.user.pk}"
    if not (outcome := earlier_outcome(request, sender)):
        file = kept_backups.back_up_for_a_person()
        outcome = once(request, sender, lambda: {"name": file.name})
        if outcome["name"] != file.name:
            file.unlink()  # the other half of a double tap was quicker
    return str(outcome["name"])


def _require_superuser(request: HttpRequest) -> None:
    if not getattr(request.user, "is_superuser", False):
        raise PermissionDenied
