"""A day is resolved while the GM fills in a form."""

import pytest

from tests.admin.desk import alerts, every_row
from tests.campaigns import resolve

REASON = {"reason": "A duel"}


@pytest.mark.parametrize(
    ("page", "query", "button", "typed"),
    [
        ("live_event", {}, "Give the", {"cells": "B1", "name": "Zeal", "attack": 1, "until": 5}),
        ("edit_cell", {"cell": "A1"}, "Save the cell", {"terrain": "forest"}),
        ("reinforce", {"cell": "E2"}, "Save the unit", {"name": "Levy"}),
        ("treaties", {}, "Set the treaty", {"treaty": "peace"}),
    ],
)
def test_it_is_refused_once_and_can_then_be_sent_as_typed(
    desk, campaign, page, query, button, typed
):
    form = desk.open(page, **query)
    typed = typed | (REASON if form.select("[name=reason]") else {})
    resolve(campaign)
    before = every_row()
    for _ in range(2):
        refused = desk.press(form, button, **typed)
    assert "moved on" in alerts(refused)[0]
    assert every_row() == before
    assert alerts(desk.press(refused, button)) == []
    assert every_row() != before
