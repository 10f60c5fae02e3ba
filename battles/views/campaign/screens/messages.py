"""The conversation with the GM, or with another faction."""

from battles.forms.campaign.orders import MessageForm
from battles.rules.lengths import MAX_TEXT_LENGTH
from battles.services.campaign.messages import MAX_MESSAGES
from battles.services.campaign.queries.messages import MOST_SHOWN, conversation
from battles.views.campaign.screens.treaties import Relation, treaties
from battles.views.campaign.screens.visit import Context, Visit, address


def messages(visit: Visit) -> Context:
    other, rights = visit.other, visit.rights
    if visit.query.get("to") and not other:
        return treaties(visit)
    return {
        "panel": "messages",
        "here": address("messages", to=other) if other else address("messages"),
        "relation": Relation.of(visit, other) if other else None,
        "conversation": conversation(visit.briefing, other),
        "can_write": rights.leads and visit.view.rules.messages if other else not rights.observer,
        "form": visit.form(MessageForm),
        "limits": {"length": MAX_TEXT_LENGTH, "daily": MAX_MESSAGES, "shown": MOST_SHOWN},
    }
