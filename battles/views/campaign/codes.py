"""Joining a faction by the short code on its card."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from battles.forms.campaign.codes import CodeForm
from battles.services.campaign.codes import owner_of
from battles.services.campaign.links import link
from battles.views import throttle


@sensitive_post_parameters("code")
@require_http_methods(["GET", "HEAD", "POST"])
def join_by_code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        # Counted before the look-up, or a guesser could go on. A browser that is over its own
        # limit spends none of its network's, so it cannot shut the other phones out.
        browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
        throttle.CODES_FROM_A_BROWSER.spend(request, sender=browser)
        throttle.CODES.spend(request)
        if owner := owner_of(form.cleaned_data["code"]):
            return redirect(link(owner))
        form.add_error(
            "code",
            _(
                "No faction has this code. Compare it with your card. "
                "If the game master has replaced your link, ask for the new code."
            ),
        )
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "campaign/codes.html", {"code": form["code"]}, status=status)
