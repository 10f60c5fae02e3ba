"""The other factions: the treaty with each, and changing a stance."""

from typing import NamedTuple

from django.utils.safestring import SafeString

from battles.drawing.map.looks import monograms
from battles.drawing.map.picture import swatch
from battles.models import Topic
from battles.narration.campaign.stances import choice_label, outlook, when_it_falls
from battles.narration.campaign.terms import TREATIES
from battles.rules.campaign.state import Treaty
from battles.rules.campaign.treaties import stance
from battles.services.campaign.givers import stance_subject
from battles.views.campaign.screens.visit import Context, Visit, address


class Choice(NamedTuple):
    stance: Treaty
    label: str
    breaks: bool
    accepts: bool


class Relation(NamedTuple):
    """How the faction stands with another."""

    mark: str
    name: str
    swatch: SafeString
    treaty: Treaty
    treaty_name: str
    outlook: list[str]
    is_breaking: bool
    choices: list[Choice]
    letter: str  # their last, if it has had no answer
    given_by: str  # of its own stance

    @classmethod
    def of(cls, visit: Visit, other: str) -> "Relation":
        view, briefing = visit.view, visit.briefing
        treaty, offered = view.treaty(view.faction, other), view.offers.get(other)
        own = stance(view, view.orders, view.faction, other)
        choices = [
            Choice(each, choice_label(each, treaty, own, offered), each < treaty, each is offered)
            for each in Treaty
            if each is not own
        ]
        letters = (n.text for n in briefing.notices if (n.topic, n.other) == (Topic.LETTER, other))
        future = outlook(treaty, own, offered, treachery=view.rules.treachery)
        return cls(
            mark=other,
            name=briefing.names[other],
            swatch=swatch(briefing.colours[other], monograms(briefing.names)[other]),
            treaty=treaty,
            treaty_name=str(TREATIES[treaty]),
            outlook=future if visit.running else [],
            is_breaking=own < treaty,
            choices=choices if visit.can_order and visit.running and view.rules.stances else [],
            letter=next(letters, ""),
            given_by=briefing.command.given_by(stance_subject(other)) if own != treaty else "",
        )


def treaties(visit: Visit) -> Context:
    view = visit.view
    return {
        "panel": "treaties",
        "here": address("treaties"),
        "relations": [Relation.of(visit, each) for each in view.factions if each != view.faction],
        "can_give": can_give(visit),
    }


def breaking(visit: Visit) -> Context:
    """Asks before a treaty is broken."""
    relation = Relation.of(visit, visit.other) if visit.other else None
    choices = relation.choices if relation else []
    asked = visit.query.get("stance")
    if not (choice := next((c for c in choices if c.breaks and c.stance == asked), None)):
        return treaties(visit)
    return {
        "panel": "break",
        "here": address("break", to=visit.other, stance=choice.stance),
        "relation": relation,
        "choice": choice,
        "when": when_it_falls(treachery=visit.view.rules.treachery),
    }


def can_give(visit: Visit) -> bool:
    return visit.can_order and visit.running and visit.view.rules.gifts
