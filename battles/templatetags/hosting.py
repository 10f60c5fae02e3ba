"""For the desk: short codes, warnings that the address has changed, and how long ago it was."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from django import template
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from battles.models import Campaign
from battles.services.campaign.codes import code
from battles.services.campaign.links import outdated_cards
from battles.services.hosting.address import site_for

register = template.Library()
register.filter("short_code", code)


@register.filter
def ago(moment: datetime) -> str:
    if timezone.now() - moment < timedelta(minutes=1):
        return _("just now")
    return _("%(time)s ago") % {"time": timesince(moment)}


@register.inclusion_tag("admin/desk/hosting/notices.html", takes_context=True)
def address_notices(
    context: template.RequestContext, campaigns: Campaign | Iterable[Campaign] = ()
) -> dict[str, Any]:
    site = site_for(context.request.build_absolute_uri("/"))
    outdated = outdated_cards([campaigns] if isinstance(campaigns, Campaign) else campaigns, site)
    return {
        "site": site,
        "outdated": outdated.items(),
        "several": not isinstance(campaigns, Campaign),
        "here": context.request.path,
    }
