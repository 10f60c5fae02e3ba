import pytest

from battles.formats.sheets.names import faction_key


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("red", "red\u200b"),
        ("red", "r\u200de\ufe0fd \u2060"),
        ("red", "r\u0435d"),
        ("ROME", "R\u041e\u039c\u0415"),
        ("Зелёные", "зеленые"),
        ("Dragón", "DRAGON"),
        ("Red Army", "red_army."),
    ],
)
def test_names_that_look_alike_have_one_key(name, twin):
    assert faction_key(name) == faction_key(twin)


@pytest.mark.parametrize(("name", "other"), [("red", "ред"), ("мой", "мои"), ("🐻", "🐺")])
def test_names_that_look_different_have_two(name, other):
    assert faction_key(name) != faction_key(other)


@pytest.mark.parametrize("name", ["\u200b", "\u3164", " \u2800\ufeff"])
def test_a_name_that_shows_nothing_has_an_empty_key(name):
    assert faction_key(name) == ""
