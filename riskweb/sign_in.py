"""Signing in: by password, by the link that `riskweb serve` opens, or by a new game master's.

Wrong passwords lock a name at a network address. At an event, the game master and a player who is
guessing may well share one address, so a browser in which that name has signed in is exempt.
"""

from typing import Any

from django.conf import settings
from django.contrib import admin, auth, messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET, require_http_methods

from battles.admin.hosting.password import CAME_BY_LINK
from battles.admin.replies import posted, show
from battles.forms.desk.hosting import NewPasswordForm
from battles.services.hosting import accounts, masters, welcome
from battles.views.address import is_from_this_computer

BACKEND = "django.contrib.auth.backends.ModelBackend"
COOKIE = "signed_in_before"
A_YEAR = 365 * 24 * 60 * 60


def sign_in(request: HttpRequest) -> HttpResponse:
    response = admin.site.login(request)
    if request.method == "POST" and request.user.is_authenticated:
        _remember_browser(request, response)
    return response


@require_GET
def sign_in_by_link(request: HttpRequest, token: str) -> HttpResponse:
    """A request from another device is refused without using the link up."""
    may_try = is_from_this_computer(request) and not settings.PUBLIC_URL
    account = accounts.hosts_account() if may_try and welcome.redeem(token) else None
    if not account:
        if not request.user.is_authenticated:
            message = _(
                "That link works once, for two minutes, and only on the computer that runs "
                "Riskweb. Sign in here, or start Riskweb again."
            )
            messages.warning(request, message)
        return redirect("admin:index")
    is_first_time = account.last_login is None
    auth.login(request, account, backend=BACKEND)
    request.session[CAME_BY_LINK] = True
    first_page = reverse("desk_choose_password", query={"first": 1})
    response = redirect(first_page if is_first_time else "admin:index")
    _remember_browser(request, response)
    return response


@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
def accept_invitation(request: HttpRequest, pk: int, token: str) -> HttpResponse:
    """Only saving a password uses the link up, so a chat app's preview does not."""
    account = masters.invited(pk=pk, token=token)
    if account:
        form = NewPasswordForm(account, posted(request))
        if not form.is_valid():
            title = _("Choose your password")
            return show(request, "hosting/invitation.html", None, title=title, form=form)
        account = masters.accept(pk=pk, token=token, password=form.cleaned_data["new_password1"])
    if not (account := account or _repeated_by(request)):
        if request.user.pk != pk:
            message = _(
                "That link has been used, or is more than a day old. If you have chosen a "
                "password, sign in with it. If not, ask for a new link."
            )
            messages.warning(request, message)
        return redirect("admin:index")
    auth.login(request, account, backend=BACKEND)
    messages.success(request, _("Your password is saved."))
    response = redirect("admin:index")
    _remember_browser(request, response)
    return response


def _repeated_by(request: HttpRequest) -> User | None:
    """The form may come again after a lost reply. It is then an ordinary sign-in."""
    name, password = request.POST.get("username", ""), request.POST.get("new_password1")
    if not (name and password and name.isprintable()):
        return None
    account = auth.authenticate(request, username=name, password=password)
    return account if isinstance(account, User) else None


def has_signed_in_before(request: HttpRequest, credentials: dict[str, Any] | None) -> bool:
    account = request.get_signed_cookie(COOKIE, default=None, max_age=A_YEAR)
    name = (credentials or {}).get("username")
    return bool(account and User.objects.filter(pk=account, username=name).exists())


def _remember_browser(request: HttpRequest, response: HttpResponse) -> None:
    response.set_signed_cookie(
        COOKIE,
        str(request.user.pk),
        max_age=A_YEAR,
        path=reverse("admin:login"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Strict",
    )
