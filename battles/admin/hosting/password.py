"""Choosing a password without knowing the old one, for a host who came by the start-up link."""

from django.contrib import messages
from django.contrib.auth import HASH_SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from battles.admin.access import signed_in
from battles.admin.replies import posted, show
from battles.forms.desk.hosting import NewPasswordForm
from battles.services.hosting import accounts

CAME_BY_LINK = "came_by_link"  # a key in the session


def choose(request: HttpRequest) -> HttpResponse:
    """The second click of a double one waits for the first, before its session is read.

    Were it to find the new password beside the old session, Django would sign the host out.
    """
    if request.method != "POST":
        return _choose(request)
    with transaction.atomic():
        Session.objects.select_for_update().filter(pk=request.session.session_key).first()
        return _choose(request)


@signed_in
def _choose(request: HttpRequest) -> HttpResponse:
    if not request.session.get(CAME_BY_LINK):
        return redirect("admin:password_change")
    user = request.user
    assert isinstance(user, User)
    onwards = "desk_phones" if "first" in request.GET else "admin:index"
    form = NewPasswordForm(user, posted(request))
    if form.is_valid():
        accounts.set_password(account=user, password=form.cleaned_data["new_password1"])
        # Django's helper would also renew the session's key, which signs out a double click.
        request.session[HASH_SESSION_KEY] = user.get_session_auth_hash()
        request.session.save()  # with the password; the middleware would do it only afterwards
        messages.success(request, _("Your password is saved."))
        return redirect(onwards)
    title = _("Choose your password")
    return show(request, "hosting/password.html", None, title=title, form=form, onwards=onwards)
