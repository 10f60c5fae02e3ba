"""Which screen was asked for, and what every screen shows."""

from collections.abc import Callable
from functools import partial
from zoneinfo import ZoneInfo

from django.utils.dateformat import format as format_date
from django.utils.translation import pgettext

from battles.drawing.map.looks import LOOKS, monograms
from battles.drawing.map.picture import swatch
from battles.forms.campaign import clash
from battles.forms.campaign.orders import ORDER_FORMS, MessageForm, MoveForm, PlaceForm, ReadyForm
from battles.models import Topic
from battles.views.campaign.screens import unit
from battles.views.campaign.screens.gifts import giving
from battles.views.campaign.screens.messages import messages
from battles.views.campaign.screens.overview import overview
from battles.views.campaign.screens.reports import reports
from battles.views.campaign.screens.scouting import scouting
from battles.views.campaign.screens.statement import coins_in_and_out
from battles.views.campaign.screens.treasury import raising, treasury
from battles.views.campaign.screens.treaties import breaking, treaties
from battles.views.campaign.screens.visit import Context, Visit, address


def page_context(visit: Visit) -> Context:
    """For `page.html`, or for `screen.html` alone. It holds no model."""
    briefing, faction = visit.briefing, visit.view.faction
    context = {"tab": "map", "here": address("map"), **_screen(visit)}
    colour = briefing.colours[faction]
    rollbacks = [each.day for each in briefing.notices if each.topic == Topic.ROLLED_BACK]
    return context | {
        "briefing": briefing,
        "view": visit.view,
        "faction": briefing.names[faction],
        "look": LOOKS[colour],
        "swatch": swatch(colour, monograms(briefing.names)[faction]),
        "can_order": visit.can_order,
        "can_command": visit.can_command,
        "is_open": visit.is_open,
        "rights": visit.rights,
        "running": visit.running,
        "placing": visit.placing,
        "deadline": deadline_of(visit),
        "rolled_back": rollbacks[:1] == [visit.view.day],
        "blank": {kind.order: partial(kind, visit.view.board) for kind in (PlaceForm, MoveForm)},
        "unread": visit.notices,
        **_last_order(visit),
        "problems": _problems(visit, context),
    }


def _screen(visit: Visit) -> Context:
    """Falls back to the map if the screen cannot be shown, as for a unit that has fallen."""
    fighting = visit.can_command and visit.running
    match visit.query.get("show"), visit.unit:
        case "unit", placed if visit.placing and (placed or visit.unplaced):
            return unit.placing(visit)
        case "scout", scout if scout and fighting:
            return scouting(visit, scout)
        case "improve", chosen if chosen and fighting:
            return unit.improving(visit, chosen)
        case "unit" | "scout" | "improve", chosen if chosen:
            return unit.moving(visit, chosen)
        case "raise", _ if visit.can_order and visit.running:
            return raising(visit)
    return OPEN_SCREENS.get(visit.query.get("show", ""), overview)(visit)


def _rules(visit: Visit) -> Context:
    calculator = clash.address(clash.table_answers(visit.view.rules.modifiers))
    return {"panel": "rules", "tab": "rules", "here": address("rules"), "calculator": calculator}


# Those that are about no unit, and have something to show in every phase.
OPEN_SCREENS: dict[str, Callable[[Visit], Context]] = {
    "treasury": treasury,
    "raise": treasury,
    "statement": coins_in_and_out,
    "treaties": treaties,
    "break": breaking,
    "gift": giving,
    "messages": messages,
    "reports": reports,
    "rules": _rules,
}


def deadline_of(visit: Visit) -> Context | None:
    """countdown.js works out the time left, so a cached page does not go out of date."""
    deadline = visit.briefing.deadline
    if deadline is None:
        return None
    local = deadline.astimezone(ZoneInfo(visit.briefing.time_zone))
    pattern = pgettext("date format of a deadline", "D j M, H:i T")
    return {"iso": deadline.isoformat(timespec="seconds"), "words": format_date(local, pattern)}


def _last_order(visit: Visit) -> Context:
    """What to say of the order that led here. The day may have passed since, or because of it."""
    form = ORDER_FORMS.get(visit.query.get("saved", ""))
    if not form:
        return {}
    if form is MessageForm or visit.query.get("at") == str(visit.briefing.revision):
        return {"saved": str(form.saved)}
    return {"moved_on": True, "was_ready": form is ReadyForm}


def _problems(visit: Visit, context: Context) -> list[str]:
    """A refused form's errors, other than those shown beside its fields on this screen."""
    form = visit.refused
    if not form:
        return []
    may_send = context.get("can_write", visit.can_order or visit.can_command)
    on_show = may_send and context.get("form") is form
    beside = {field.name for field in form.visible_fields()} if on_show else set()
    return [
        str(each) for name, errors in form.errors.items() if name not in beside for each in errors
    ]
