"""For the desk: the messages that wait for the GM."""

from typing import Any

from django import template

from battles.models import Campaign
from battles.rules.lengths import MAX_TEXT_LENGTH
from battles.services.campaign.queries.inbox import letters_for_the_gm, waiting_messages

register = template.Library()


@register.inclusion_tag("admin/desk/running/inbox.html", takes_context=True)
def inbox(
    context: template.RequestContext, campaign: Campaign, *, today: bool = False
) -> dict[str, Any]:
    """`today` on the day's page, where an answer is sent by htmx and leads back there."""
    return {
        "request": context.request,
        "campaign": campaign,
        "waiting": waiting_messages(campaign),
        "letters": letters_for_the_gm(campaign),
        "today": today,
        "longest": MAX_TEXT_LENGTH,
    }
