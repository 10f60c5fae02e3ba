"""Reading every message, and answering those to the GM."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from battles.admin.access import desk_action, desk_page
from battles.admin.replies import gm_name, passes, showing_refusals
from battles.admin.running.frame import page
from battles.forms.desk.running.messages import AnswerForm
from battles.models import Campaign
from battles.services.campaign import messages as service
from battles.services.campaign.queries.inbox import all_messages

MESSAGES_A_PAGE = 50


@desk_page
def read_all(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    leaf = Paginator(all_messages(campaign), MESSAGES_A_PAGE).get_page(request.GET.get("page"))
    return page(request, "messages.html", campaign, tab="desk_more", leaf=leaf)


@desk_action
def answer(request: HttpRequest, campaign: Campaign, faction: int) -> HttpResponse:
    writer = get_object_or_404(campaign.factions, pk=faction)
    if passes(request, form := AnswerForm(request.POST)):
        typed = form.cleaned_data
        text = None if typed["silently"] else typed["text"]
        with showing_refusals(request):
            service.answer(faction=writer, up_to=typed["up_to"], text=text, by=gm_name(request))
            if text:
                messages.success(request, _("The answer is sent."))
    back = "admin:desk_day" if "today" in request.GET else "admin:desk_messages"
    return redirect(back, campaign.pk)
