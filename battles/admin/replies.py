"""How the desk's pages read a request, and answer it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import admin, messages
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext as _

from battles.errors import Refusal, Stale
from battles.forms.desk.fields import RevisionForm
from battles.forms.fields import add_refusal
from battles.models import Campaign


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def gm_name(request: HttpRequest) -> str:
    return request.user.get_username()


def passes(request: HttpRequest, form: BaseForm) -> bool:
    """For a form of buttons alone, which has no field to show an error beside."""
    for errors in form.errors.values():
        messages.error(request, str(errors[0]))
    return form.is_valid()


@contextmanager
def showing_refusals(request: HttpRequest, form: BaseForm | None = None) -> Iterator[None]:
    """Put a service's refusal beside its field in `form`, or else at the top of the next page."""
    try:
        yield
    except Refusal as refusal:
        if form is None:
            messages.error(request, refusal.message)
        else:
            add_refusal(form, refusal)
        if isinstance(refusal, Stale) and isinstance(form, RevisionForm):
            _bring_up_to_date(form)


def _bring_up_to_date(form: RevisionForm) -> None:
    """The page that refuses a late form shows the game as it is now, so it may be sent again."""
    if (now := form.initial.get("revision")) is None or now == form.cleaned_data.get("revision"):
        return
    data = QueryDict(mutable=True)
    data.update(form.data)
    data["revision"] = str(now)
    form.data = data
    form.add_error(None, _("This page now shows the game as it is. Check, and send it again."))


def show(
    request: HttpRequest,
    template: str,
    campaign: Campaign | None,
    *,
    status: int | None = None,
    **context: Any,
) -> HttpResponse:
    """Render `admin/desk/<template>`. A good POST redirects, so one that is shown was refused."""
    status = status or (422 if request.method == "POST" else 200)
    context = {**admin.site.each_context(request), "campaign": campaign, **context}
    return render(request, f"admin/desk/{template}", context, status=status)
