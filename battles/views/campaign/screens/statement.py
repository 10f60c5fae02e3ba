"""The treasury's statement."""

from battles.formats.numbers import read_whole_number
from battles.narration.campaign.statement import entry_line
from battles.rules.campaign.ledger import coins_of
from battles.services.campaign.queries.statement import DAYS_SHOWN, statement
from battles.views.campaign.screens.visit import Context, Visit, address


def coins_in_and_out(visit: Visit) -> Context:
    """Newest first, as a bank's is."""
    names = visit.briefing.names
    found = statement(visit.briefing.key, read_whole_number(visit.query.get("day", "")))
    is_latest = found.last_day >= visit.view.day
    return {
        "panel": "statement",
        "tab": "treasury",
        "here": address("statement") if is_latest else address("statement", day=found.last_day),
        "statement": found,
        "accounts": [
            (day, closing, [(entry_line(each, names), coins_of(each)) for each in entries[::-1]])
            for day, entries, closing in reversed(found.accounts)
        ],
        "earlier": found.first_day > 1 and address("statement", day=found.first_day - 1),
        "later": not is_latest and address("statement", day=found.last_day + DAYS_SHOWN),
    }
