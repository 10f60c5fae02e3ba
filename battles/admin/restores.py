"""After a restore, the desk refuses every form that was opened before it.

Many of its forms name no revision, and the ids in their addresses may now mean other rows. All
carry the browser's CSRF token, so replacing that token ends them all.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from battles.services.hosting.restores import RESTORED
from battles.views.http import is_htmx

View = Callable[..., HttpResponse]

OLD_TOKEN = "token_before_restore"


def ending_earlier_forms(view: View) -> View:
    @wraps(view)
    def page(request: HttpRequest, **parts: Any) -> HttpResponse:
        token = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
        if request.session.pop(RESTORED, False):
            request.session[OLD_TOKEN] = token  # kept, in case the reply with the new one is lost
        if token != request.session.get(OLD_TOKEN):
            return view(request, **parts)
        rotate_token(request)
        if request.method != "POST":
            return view(request, **parts)
        messages.error(
            request, _("The game has moved on since this page was opened, so nothing was changed.")
        )
        if is_htmx(request):
            return HttpResponse(headers={"HX-Refresh": "true"})
        return redirect("admin:index")

    return page
