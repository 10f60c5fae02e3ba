import pytest
from django.utils import translation

from battles.formats.sheets.maps import read_map
from battles.formats.sheets.rosters import read_roster
from battles.formats.sheets.samples import map_template, roster_template
from battles.formats.sheets.words import HEADINGS, KINDS, LANGUAGES, TERRAINS
from battles.formats.spreadsheet_out import CONTENT_TYPES
from battles.narration.campaign import terms
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Board
from battles.rules.campaign.units import Kind


@pytest.mark.parametrize("suffix", CONTENT_TYPES)
@pytest.mark.parametrize("alphabet", Alphabet)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_templates_read_back_and_fit_each_other(suffix, alphabet, language):
    with translation.override(language):
        sheet = read_map(map_template(suffix, alphabet).content)
        units = read_roster(roster_template(suffix, alphabet).content)
    board = Board(sheet.terrain, alphabet)
    assert (board.width, board.height, sheet.alphabet) == (6, 6, alphabet)
    assert {unit.faction for unit in units} == set(sheet.factions)
    assert {unit.kind for unit in units} == set(Kind)
    assert all(unit.kind.stands_on(board.terrain(unit.cell_on(board))) for unit in units[:-1])


def test_a_template_is_in_the_current_language():
    with translation.override("ru"):
        assert "суша" in map_template("csv").content.decode()
        assert "Разведка" in roster_template("csv").content.decode()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_that_the_pages_show_is_read(language, settings):
    assert language in dict(settings.LANGUAGES)
    shown = [(TERRAINS, terms.TERRAINS), (KINDS, terms.KINDS), (HEADINGS, terms.STATS)]
    with translation.override(language):
        for vocabulary, words in shown:
            assert {vocabulary.read(str(word)): word for word in words.values()} == words
