"""The GM's dealings with one faction: its coins, notes to it, and standing in for it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from battles.admin.access import desk_page, desk_page_with_own_receipts
from battles.admin.replies import gm_name, posted, showing_refusals
from battles.admin.running.frame import page
from battles.forms.desk.running.rulings import CoinsForm, NoteForm
from battles.models import Campaign, Phase, Topic
from battles.services.campaign import rulings
from battles.views.campaign.faction import faction_page, news_for
from battles.views.campaign.generals import generals_page

NOTES_SHOWN = 20


@desk_page
def affairs(request: HttpRequest, campaign: Campaign, faction: int) -> HttpResponse:
    side = get_object_or_404(campaign.factions, pk=faction)
    form = CoinsForm(posted(request))
    if form.is_valid():
        typed = form.cleaned_data
        with showing_refusals(request, form):
            rulings.grant_coins(
                faction=side,
                coins=typed["sign"] * typed["coins"],
                reason=typed["reason"],
                by=gm_name(request),
            )
            messages.success(request, _("Saved, and written in the journal."))
            return redirect(request.path)
    is_out = campaign.phase == Phase.RUNNING and not (
        side.units.exists() or side.territories.exists()
    )
    return page(request, "faction.html", campaign, is_out=is_out, faction=side, form=form)


@desk_page
def notes(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    form = NoteForm(posted(request), campaign=campaign, initial={"faction": request.GET.get("to")})
    if form.is_valid():
        with showing_refusals(request, form):
            rulings.send_note(campaign=campaign, by=gm_name(request), **form.cleaned_data)
            messages.success(request, _("The note is sent."))
            return redirect(request.path)
    sent = campaign.notes.filter(topic=Topic.MESSAGE).select_related("faction").reverse()
    return page(
        request, "notes.html", campaign, tab="desk_more", form=form, notes=sent[:NOTES_SHOWN]
    )


@desk_page_with_own_receipts
def stand_in(request: HttpRequest, campaign: Campaign, faction: int) -> HttpResponse:
    """The faction's own page. The GM's sign-in opens it, so their phone joins no faction."""
    return faction_page(
        request,
        get_object_or_404(campaign.factions, pk=faction),
        gm=gm_name(request),
        template="admin/desk/running/stand_in.html",
        extra={"campaign_number": campaign.pk},
    )


@desk_page_with_own_receipts
def generals(request: HttpRequest, campaign: Campaign, faction: int) -> HttpResponse:
    side = get_object_or_404(campaign.factions, pk=faction)
    return generals_page(request, side, gm=gm_name(request), extra={"campaign_number": campaign.pk})


@desk_page
def poll(request: HttpRequest, campaign: Campaign, faction: int) -> HttpResponse:
    return news_for(request, get_object_or_404(campaign.factions, pk=faction))
