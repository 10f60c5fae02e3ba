"""The campaign without a campaign: its rules, and one battle."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from battles.forms.campaign.clash import ClashForm, example_address
from battles.forms.campaign.clash_side import ROLES
from battles.rules.campaign.house import STANDARD
from battles.views.htmx import is_htmx


@require_safe
def rules_page(request: HttpRequest) -> HttpResponse:
    return render(request, "campaign/reference/rules.html", {"rules": STANDARD})


@require_safe
@vary_on_headers("HX-Request")
def clash_page(request: HttpRequest) -> HttpResponse:
    form = ClashForm(request.GET.dict())
    context = {
        "form": form,
        "battle": form.battle() if form.is_valid() else None,
        "roles": {role: str(name) for role, name in ROLES.items()},
        "example": example_address(),
    }
    partial = "#reply" if is_htmx(request) else ""
    status = 422 if form.has_errors or form.table.errors else 200
    return render(request, f"campaign/reference/clash.html{partial}", context, status=status)
