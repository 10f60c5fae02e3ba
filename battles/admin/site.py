"""The admin site's own name and front page."""

from collections import Counter
from typing import Any

from django.contrib import admin
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from battles.admin import hosting
from battles.admin.access import campaigns_of
from battles.admin.replies import show
from battles.services.hosting import kept_backups

CAMPAIGNS_SHOWN = 20

admin.site.site_header = admin.site.site_title = _("The game master’s desk")
admin.site.enable_nav_sidebar = False
admin.site.login_template = "admin/desk/sign_in.html"
admin.site.logout_template = "admin/desk/signed_out.html"


@admin.site.admin_view
def front_page(request: HttpRequest) -> HttpResponse:
    latest = list(campaigns_of(request).order_by("-changed")[: CAMPAIGNS_SHOWN + 1])
    more = len(latest) > CAMPAIGNS_SHOWN
    names = Counter(campaign.name for campaign in latest)
    context: dict[str, Any] = {
        "campaigns": latest[:CAMPAIGNS_SHOWN],
        "namesakes": {name for name, count in names.items() if count > 1},
    }
    if kept_backups.are_possible():
        context["backups"] = kept_backups.all_backups()
    return show(request, "front.html", None, more=more, **context)


@admin.site.admin_view
@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    return show(request, "guide.html", None, title=_("The game master’s guide"))


def no_shortcut(request: HttpRequest, rest: str) -> HttpResponse:
    """Turns off Django's "view on site", which would tell any GM any table's secret address."""
    raise Http404


urlpatterns = [
    path("", front_page),
    path("guide/", guide, name="desk_guide"),
    path("r/<path:rest>", no_shortcut),
    *hosting.urlpatterns,
]
