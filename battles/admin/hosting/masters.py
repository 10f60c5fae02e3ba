"""A superuser's pages for the server's game masters."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from battles.admin.access import signed_in
from battles.admin.replies import gm_name, posted, show, showing_refusals
from battles.drawing.qr import qr_code
from battles.forms.desk.masters import NewMasterForm, RightsForm
from battles.services.hosting import masters
from battles.views.address import site_for_phones


@signed_in
def overview(request: HttpRequest) -> HttpResponse:
    _check_superuser(request)
    form = NewMasterForm(posted(request), initial={"campaigns": request.GET.getlist("campaign")})
    if form.is_valid():
        typed = form.cleaned_data
        with showing_refusals(request, form):
            account = masters.add(
                name=typed["name"],
                campaigns=typed["campaigns"],
                is_superuser=typed["is_superuser"],
                by=gm_name(request),
            )
            return redirect("desk_master", account.pk)
    accounts = User.objects.order_by("username").prefetch_related("campaigns")
    title = _("Game masters")
    return show(request, "hosting/masters.html", None, title=title, accounts=accounts, form=form)


@signed_in
def master(request: HttpRequest, pk: int) -> HttpResponse:
    """Nobody takes their own rights or password away here, so one superuser always remains."""
    _check_superuser(request)
    account = get_object_or_404(User, pk=pk)
    is_own = account == request.user
    if "new_link" in request.POST and not is_own:
        masters.start_again(account=account)
        messages.success(request, _("The new link is ready. Earlier ones no longer work."))
        return redirect(request.path)
    form = RightsForm(posted(request), account=account)
    form.fields["is_superuser"].disabled = is_own
    if form.is_valid():
        with showing_refusals(request, form):
            masters.change(account=account, by=gm_name(request), **form.changes())
            messages.success(request, _("Saved."))
            return redirect("desk_masters")
    context: dict[str, Any] = {
        "title": account.username,
        "account": account,
        "is_own": is_own,
        "form": form,
    }
    if token := masters.token_for(account):
        site = site_for_phones(request)
        link = site.root.rstrip("/") + reverse("invitation", args=[account.pk, token])
        context |= {"site": site, "link": link, "qr": qr_code(link, title=_("Sign-in link"))}
    return show(request, "hosting/master.html", None, **context)


def _check_superuser(request: HttpRequest) -> None:
    if not getattr(request.user, "is_superuser", False):
        raise PermissionDenied
