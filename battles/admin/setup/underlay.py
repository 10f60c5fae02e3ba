"""The GM's picture of the world: uploading, replacing and removing it, on any day."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from battles.admin.access import desk_action, desk_page_with_own_receipts
from battles.admin.replies import gm_name, posted, showing_refusals
from battles.admin.setup.guide import page
from battles.drawing.map.picture import draw_map
from battles.formats.underlay import MAX_MEGABYTES, MAX_MEGAPIXELS
from battles.forms.desk.underlay import UnderlayForm
from battles.models import Campaign
from battles.services.campaign.storage.state import StoredWorld
from battles.services.campaign.underlay import load_underlay, remove_underlay, set_underlay
from battles.services.receipts import Outcome
from battles.views.lanes import slow, takes_uploads
from battles.views.receipts import once

UNNOTICED_STRETCH = 1.15


@slow
@takes_uploads(megabytes=MAX_MEGABYTES)
@desk_page_with_own_receipts
def upload(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """The form shrinks the picture before the receipt's transaction takes the write lock."""
    form = UnderlayForm(posted(request), request.FILES or None)

    def save() -> Outcome:
        set_underlay(campaign=campaign, picture=form.cleaned_data["picture"], by=gm_name(request))
        return {}

    if form.is_valid():
        with showing_refusals(request, form):
            once(request, f"gm {request.user.pk}", save)
            messages.success(request, _("The picture now lies under every map."))
            return redirect("admin:desk_underlay", campaign.pk)
    world = StoredWorld(campaign)
    context = {
        "form": form,
        "map": draw_map(world.state, world.factions, underlay=campaign.underlay_address),
        "megabytes": MAX_MEGABYTES,
        "megapixels": MAX_MEGAPIXELS,
        "misfit": _misfit(campaign),
    }
    return page(request, "underlay.html", campaign, "desk_map", **context)


@desk_action
def remove(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    with showing_refusals(request):
        remove_underlay(campaign=campaign, by=gm_name(request))
        messages.success(request, _("The picture is removed."))
    return redirect("admin:desk_underlay", campaign.pk)


def _misfit(campaign: Campaign) -> str:
    """A warning, if the picture has to be stretched so far that it shows."""
    if not (picture := load_underlay(campaign)):
        return ""
    shape, columns, rows = picture.width / picture.height, campaign.width, campaign.height
    if 1 / UNNOTICED_STRETCH <= shape * rows / columns <= UNNOTICED_STRETCH:
        return ""
    side = max(columns, rows)
    fitting = (max(round(each), 1) for each in (side * min(shape, 1), side / max(shape, 1)))
    return _(
        "The picture is stretched: its shape suits a map of %(fitting)s cells, and this one has "
        "%(size)s. Crop the picture or, before day 1, change the map’s size."
    ) % {"fitting": " × ".join(map(str, fitting)), "size": f"{columns} × {rows}"}
