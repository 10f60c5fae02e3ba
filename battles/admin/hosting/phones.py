"""Connect the phones: the QR code, the choice of address, and whether a phone has got through."""

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from battles.admin.access import signed_in
from battles.admin.replies import posted, show
from battles.drawing.qr import qr_code
from battles.forms.desk.hosting import AddressForm
from battles.services.hosting.address import choose_address, chosen_address
from battles.services.hosting.network import is_for_this_computer_alone, served_interfaces
from battles.views.address import last_arrival, site_for_phones
from battles.views.live import no_news


@signed_in
def connect(request: HttpRequest) -> HttpResponse:
    """Any GM may look. The choice changes every campaign's links, so it is a superuser's."""
    may_choose = getattr(request.user, "is_superuser", False) and not settings.PUBLIC_URL
    if request.method == "POST" and not may_choose:
        raise PermissionDenied
    interfaces = served_interfaces()
    form = AddressForm(posted(request), offered=[each.address for each in interfaces])
    if form.is_valid():
        choose_address(address=form.cleaned_data["address"])
        message = _("Links and cards now have the address %(address)s.")
        messages.success(request, message % {"address": site_for_phones(request).root})
        return redirect("desk_phones")
    site = site_for_phones(request)
    return show(
        request,
        "hosting/phones.html",
        None,
        title=_("Connect the phones"),
        site=site,
        qr=qr_code(f"{site.root}/", title=site.root),
        arrived=last_arrival(site),
        is_public=bool(settings.PUBLIC_URL),
        is_shut=not site.reachable and is_for_this_computer_alone(),
        may_choose=may_choose and (interfaces or site.lost_choice),
        interfaces=interfaces,
        chosen="" if site.lost_choice else chosen_address(),
        form=form,
    )


@signed_in
@require_safe
def poll(request: HttpRequest) -> HttpResponse:
    """Asked for while the page waits. If the computer has joined another network, it reloads."""
    site = site_for_phones(request)
    if request.GET.get("shown", site.root) != site.root:
        return HttpResponse(headers={"HX-Refresh": "true"})
    arrived = last_arrival(site)
    if not arrived:
        return no_news()
    is_public = bool(settings.PUBLIC_URL)
    return show(request, "hosting/phones.html#status", None, arrived=arrived, is_public=is_public)
