"""A new campaign: from nothing, as a copy, or the demo."""

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from battles.admin.access import campaigns_of, signed_in
from battles.admin.replies import posted, showing_refusals
from battles.admin.setup.guide import page
from battles.forms.desk.setup.campaign import CopyForm, DetailsForm
from battles.rules.campaign.alphabet import Alphabet
from battles.services.campaign.demo import PLAYER
from battles.services.campaign.setup import new


@signed_in
def begin(request: HttpRequest) -> HttpResponse:
    copying = "source" in request.POST
    alphabet = Alphabet.CYRILLIC if get_language() == "ru" else Alphabet.LATIN
    sources = campaigns_of(request).order_by("-changed")
    form = DetailsForm(None if copying else posted(request), initial={"alphabet": alphabet.value})
    copy = CopyForm(request.POST if copying else None, sources=sources, auto_id="copy_%s")
    if form.is_valid():
        with showing_refusals(request, form):
            campaign = new.create(master=_gm(request), **form.cleaned_data)
            return redirect("admin:desk_map", campaign.pk)
    if copy.is_valid():
        with showing_refusals(request, copy):
            campaign = new.copy(master=_gm(request), **copy.cleaned_data)
            return redirect("admin:desk_setup", campaign.pk)
    return page(
        request, "new.html", None, "desk_new", form=form, copy=copy if sources.exists() else None
    )


@signed_in
def demo(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("admin:desk_new")
    campaign = new.try_demo(master=_gm(request))
    advice = _(
        "This is the game master’s desk, which shows the true map. To play against the computer, "
        "go to Factions and open this faction’s link: %(faction)s."
    )
    messages.success(request, advice % {"faction": campaign.factions.get(mark=PLAYER).name})
    return redirect("admin:desk_day", campaign.pk)


def _gm(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user
