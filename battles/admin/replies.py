"""How the desk's pages read a form, and answer it."""

from functools import wraps
from typing import Any

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from battles.admin.access import Page, desk_page
from battles.models import Campaign


def desk_action(view: Page) -> Page:
    """Only a POST acts. A GET, as after signing in again, leads to the day's page."""

    @desk_page
    @wraps(view)
    def action(request: HttpRequest, campaign: Campaign, **parts: Any) -> HttpResponse:
        if request.method != "POST":
            return redirect("admin:desk_day", campaign.pk)
        return view(request, campaign, **parts)

    return action


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def gm_name(request: HttpRequest) -> str:
    return request.user.get_username()


def passes(request: HttpRequest, form: BaseForm) -> bool:
    """For a form of buttons alone, which has no field to show an error beside."""
    for errors in form.errors.values():
        messages.error(request, str(errors[0]))
    return form.is_valid()
