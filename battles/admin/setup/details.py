"""A campaign's name, its map's size and letters, and its game masters."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from battles.admin.access import campaigns_of, desk_page
from battles.admin.replies import gm_name, showing_refusals
from battles.admin.setup.guide import page
from battles.admin.setup.undo import note_redrawn
from battles.forms.desk.setup.campaign import DetailsForm, MasterForm, NameForm
from battles.models import Campaign, Phase
from battles.services.campaign.setup.details import add_master, change_details, remove_master


@desk_page
def details(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    action, by = request.POST.get("action"), gm_name(request)
    kind = DetailsForm if campaign.phase == Phase.SETUP else NameForm
    now = {field: getattr(campaign, field) for field in kind.base_fields}
    form = kind(request.POST if action == "save" else None, now=now)
    master = MasterForm(request.POST if action in ("add", "remove") else None)
    if form.is_valid():
        with showing_refusals(request, form):
            redrawn = change_details(campaign=campaign, by=by, **form.cleaned_data)
            note_redrawn(request, campaign, redrawn)
            messages.success(request, _("Saved."))
            return redirect(
                "admin:desk_map" if kind is DetailsForm else "admin:desk_details", campaign.pk
            )
    if master.is_valid():
        with showing_refusals(request, master):
            change = add_master if action == "add" else remove_master
            change(campaign=campaign, username=master.cleaned_data["username"], by=by)
            still_mine = campaigns_of(request).contains(campaign)
            return redirect(f"{request.path}#masters" if still_mine else "admin:index")
    masters = campaign.masters.order_by("username").values_list("username", flat=True)
    context = {"form": form, "master": master, "masters": masters}
    return page(request, "details.html", campaign, "desk_details", **context)
