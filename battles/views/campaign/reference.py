"""Pages that need no campaign: the rules, and the battle calculator."""

from contextlib import suppress
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import Resolver404, resolve, reverse
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from battles.forms.campaign.clash import ClashForm, example_address, table_answers
from battles.forms.campaign.clash_side import ROLES
from battles.rules.campaign.house import STANDARD
from battles.views.http import is_htmx

FACTION_PAGES = {"play", "admin:desk_stand_in"}


@require_safe
def rules_page(request: HttpRequest) -> HttpResponse:
    return render(request, "campaign/reference/rules.html", {"rules": STANDARD})


@require_safe
@vary_on_headers("HX-Request")
def clash_page(request: HttpRequest) -> HttpResponse:
    form = ClashForm(request.GET.dict())
    table = form.table.cleaned_data["modifiers"] if form.table.is_valid() else STANDARD.modifiers
    back = _way_back(request)
    kept = table_answers(table) | ({"back": back} if back else {})
    context = {
        "kept": kept,
        "form": form,
        "battle": form.battle() if form.is_valid() else None,
        "roles": {role: str(name) for role, name in ROLES.items()},
        "example": example_address(kept),
    }
    partial = "#reply" if is_htmx(request) else ""
    status = 422 if form.has_errors or form.table.errors else 200
    return render(request, f"campaign/reference/clash.html{partial}", context, status=status)


def _way_back(request: HttpRequest) -> str:
    """The faction's screen that the player came from, if any. It can lead nowhere else."""
    with suppress(ValueError, Resolver404):
        came_from = urlsplit(request.GET.get("back") or request.headers.get("Referer", ""))
        page = resolve(came_from.path)
        if page.view_name in FACTION_PAGES:
            return f"{reverse(page.view_name, kwargs=page.kwargs)}?{came_from.query}"
    return ""
