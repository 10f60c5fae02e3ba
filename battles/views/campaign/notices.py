"""Dismissing notices. A cookie remembers them, so that teammates still get to read theirs."""

from django.http import HttpRequest, HttpResponse

from battles.services.campaign.queries.briefing import Briefing
from battles.views.campaign.access import COOKIE_AGE

COOKIE = "dismissed"


def dismissed(request: HttpRequest) -> set[str]:
    """The ids of the notices that this browser has dismissed, with those that it is dismissing."""
    ids = [request.COOKIES.get(COOKIE, ""), request.POST.get("dismiss", "")]
    return set(".".join(ids).split(".")) - {""}


def remember_dismissed(request: HttpRequest, response: HttpResponse, briefing: Briefing) -> None:
    """Only notices that can still be shown are kept, so the cookie stays small."""
    ids = dismissed(request) & {notice.id for notice in briefing.notices}
    response.set_cookie(
        COOKIE,
        ".".join(sorted(ids)),
        max_age=COOKIE_AGE,
        path=request.path,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
