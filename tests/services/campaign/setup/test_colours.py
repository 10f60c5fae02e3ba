import pytest
from django.utils import translation

from battles.drawing.map.looks import LOOKS
from battles.services.campaign.setup.colours import PLAIN_COLOURS, colour_for

ALL = list(range(len(LOOKS)))


@pytest.mark.parametrize(
    ("name", "look"),
    [
        ("Синие", "blue"),
        ("ЗЕЛЕНАЯ армия", "green"),
        ("Los Azules", "blue"),
        ("Guardia Negra", "black"),
        ("The Pinks", "pink"),
        ("Синдикат", "red"),
        ("Bluebeard", "red"),
    ],
)
def test_a_colour_is_known_in_any_language_and_form(name, look):
    assert LOOKS[colour_for(name, ALL)].name == look


@pytest.mark.parametrize("language", ["en", "es", "ru"])
def test_each_plain_look_answers_to_its_own_name(language):
    plain = range(len(PLAIN_COLOURS))
    with translation.override(language):
        assert [colour_for(str(LOOKS[n].name), ALL[::-1]) for n in plain] == list(plain)
