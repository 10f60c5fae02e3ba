"""The GM's side of the public screen: its link, its news, and the rumours after a day."""

from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from battles.admin.access import desk_action, desk_page
from battles.admin.replies import gm_name, passes, showing_refusals
from battles.admin.running.frame import page
from battles.drawing.qr import qr_code
from battles.forms.desk.running import public_screen as forms
from battles.models import Campaign, PublicScreen
from battles.models.public_screen import MAX_BULLETIN_LENGTH
from battles.narration.campaign.rumours import rumour_of
from battles.services.campaign import public_screen
from battles.services.campaign.queries.rumours import waiting_battles
from battles.services.campaign.storage.state import StoredWorld
from battles.views.address import site_for_phones
from battles.views.campaign.finale import day_reply

RUMOURS_SHOWN = 20  # the next come up as these are dealt with


class Rumour(NamedTuple):
    battle: int
    cell: str
    sides: str
    text: str


@desk_page
def overview(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    action = request.POST.get("action")
    form = forms.NewsForm(request.POST if action == "publish" else None)
    if action and not form.errors:
        with showing_refusals(request):
            _act(request, campaign, action, form)
        return redirect(request.path)
    context: dict[str, Any] = {
        "form": form,
        "bulletins": campaign.bulletins.filter(is_up=True).reverse(),
        "most": public_screen.MOST_BULLETINS,
    }
    if screen := PublicScreen.objects.filter(campaign=campaign).first():
        site, path = site_for_phones(request), public_screen.path_of(screen)
        qr = qr_code(site.root + path, title=_("Public screen"))
        context |= {"site": site, "path": path, "qr": qr}
    return page(request, "public_screen.html", campaign, tab="desk_more", **context)


def _act(request: HttpRequest, campaign: Campaign, action: str, news: forms.NewsForm) -> None:
    if action == "switch-on":
        public_screen.switch_on(campaign=campaign)
    elif action == "relink":
        public_screen.replace_screen_link(campaign=campaign, by=gm_name(request))
        messages.success(request, _("The link is replaced. Open the new one on the projector."))
    elif action == "publish":
        public_screen.publish(campaign=campaign, **news.cleaned_data)
        messages.success(request, _("It is on the public screen."))
    elif action == "take-down" and passes(request, form := forms.TakeDownForm(request.POST)):
        public_screen.take_down(campaign=campaign, **form.cleaned_data)
        messages.success(request, _("It is taken down."))


@desk_action
def rumour(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if "publish" not in request.POST:
        if passes(request, which := forms.PassOverForm(request.POST)):
            with showing_refusals(request):
                public_screen.pass_over(campaign=campaign, **which.cleaned_data)
        return redirect("admin:desk_day", campaign.pk)
    if passes(request, form := forms.RumourForm(request.POST)):
        with showing_refusals(request):
            public_screen.publish_rumour(campaign=campaign, **form.cleaned_data)
            messages.success(request, _("It is on the public screen."))
            return redirect("admin:desk_day", campaign.pk)
    if typed := request.POST.get("text", "")[: 2 * MAX_BULLETIN_LENGTH].strip():
        messages.warning(request, _("Not published: %(text)s") % {"text": typed})
    return redirect("admin:desk_day", campaign.pk)


@desk_page
@require_safe
def day_of_the_war(request: HttpRequest, campaign: Campaign, faction: int) -> HttpResponse:
    """For the replay on the page of a faction that the GM stands in for."""
    get_object_or_404(campaign.factions, pk=faction)
    return day_reply(request, campaign) if campaign.revealed else HttpResponse(status=204)


def rumours_context(world: StoredWorld) -> dict[str, Any]:
    """For `rumours.html`. It starts folded if it is long, or the GM has never published."""
    if not (battles := waiting_battles(world.campaign)):
        return {}
    gazetteer, names = world.state.gazetteer, world.names
    public = {mark: each.name for mark, each in world.factions.items() if not each.hidden}
    rumours = [
        Rumour(
            number,
            gazetteer.label(cell),
            f"{names[attacker]} – {names[defender]}",
            rumour_of(cell, gazetteer, public.get(attacker), public.get(defender))[
                :MAX_BULLETIN_LENGTH
            ],
        )
        for _day, number, cell, attacker, defender in battles[:RUMOURS_SHOWN]
    ]
    return {
        "rumours": rumours,
        "rumours_waiting": len(battles),
        "longest_rumour": MAX_BULLETIN_LENGTH,
        "has_published": world.campaign.bulletins.exclude(text="").exists(),
    }
