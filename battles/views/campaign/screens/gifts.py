"""Giving coins to another faction."""

from django.core.exceptions import ValidationError

from battles.forms.campaign.orders import GiftForm
from battles.narration.campaign.problems import explain
from battles.rules.campaign.errors import RuleError
from battles.rules.campaign.gifts import check_gift, coins_to_give
from battles.services.campaign.queries.gifts import Gift, gifts_from
from battles.views.campaign.screens.treaties import Relation, can_give, treaties
from battles.views.campaign.screens.visit import Context, Visit, address


def giving(visit: Visit) -> Context:
    """The coins are first asked for by GET, which gives nothing; a POST then confirms the gift."""
    if not (visit.other and can_give(visit)):
        return treaties(visit)
    made = gifts_from(visit.briefing.key)
    context = {
        "panel": "gift",
        "here": address("gift", to=visit.other),
        "relation": Relation.of(visit, visit.other),
        "form": visit.form(GiftForm),
        "to_give": coins_to_give(visit.view),
        "number": len(made) + 1,
    }
    if "coins" in visit.query and not visit.refused:
        asked = GiftForm(visit.view.board, {**visit.query, "revision": visit.briefing.revision})
        context |= {"form": asked, **(_ask(visit, asked, made) if asked.is_valid() else {})}
    return context


def _ask(visit: Visit, form: GiftForm, made: list[Gift]) -> Context:
    coins, next_number = form.cleaned_data["coins"], len(made) + 1
    number = min(form.cleaned_data["number"] or next_number, next_number)
    here = {"here": address("gift", to=visit.other, coins=coins, number=number)}
    if number < next_number:
        earlier = made[number - 1]
        if earlier.stands and (earlier.to, earlier.coins) == (visit.other, coins):
            return here | {"given": coins}
        return {}
    try:
        check_gift(visit.view, visit.other, coins)
    except RuleError as error:
        form.add_error("coins", ValidationError(explain(error)))
        return {}
    return here | {"to_confirm": coins}
