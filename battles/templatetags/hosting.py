"""For desk pages that give out links: short codes, and warnings that the address has changed."""

from collections.abc import Iterable
from typing import Any

from django import template

from battles.models import Campaign
from battles.services.campaign.codes import code
from battles.services.campaign.links import outdated_cards
from battles.services.hosting.address import site_for

register = template.Library()
register.filter("short_code", code)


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
