import pytest
from django.utils import translation

from battles.narration.dice.chance import percent


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (0.47025, "47.0%"),
        (0.41666, "41.7%"),
        (0.99896, "99.9%"),
        (0.99951, ">99.9%"),
        (1.0, ">99.9%"),
        (0.00049, "<0.1%"),
        (0.0, "<0.1%"),
    ],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, shown):
    assert percent(chance) == shown


def test_a_certainty_is_shown_as_one():
    assert [percent(0, certain=True), percent(1, certain=True)] == ["0%", "100%"]


def test_the_decimal_mark_is_the_readers():
    with translation.override("ru"):
        assert percent(0.47025).startswith("47,0")
        assert percent(1).startswith(">99,9")
