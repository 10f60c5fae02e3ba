import pytest
from bs4 import BeautifulSoup
from django.template.loader import render_to_string

from battles.forms.dice.edition import EditionForm
from battles.rules.dice.roll import CLASSIC
from tests.rules.dice.plain_odds import EDITIONS


def as_a_browser_sends(form):
    page = BeautifulSoup(
        render_to_string("dice/edition_fields.html", {"edition": form}), "html.parser"
    )
    return {radio["name"]: radio["value"] for radio in page.select("[checked]")}


@pytest.mark.parametrize("options", EDITIONS, ids=str)
def test_an_edition_comes_back_as_it_was_shown(options):
    form = EditionForm(as_a_browser_sends(EditionForm(initial=EditionForm.values_of(options))))
    assert form.is_valid()
    assert form.options() == options
    assert form.is_classic() == (options == CLASSIC)


def test_options_that_are_not_sent_are_classic():
    form = EditionForm({"attack_dice": "1", "defence_dice": "1"})
    assert form.is_valid()
    assert form.options() == CLASSIC
    assert as_a_browser_sends(form) == as_a_browser_sends(EditionForm())


def test_an_unknown_choice_is_refused():
    assert EditionForm({"attack_bonus": "3"}).errors == {
        "attack_bonus": ["Choose one of: -2, -1, 0, 1, 2."]
    }
