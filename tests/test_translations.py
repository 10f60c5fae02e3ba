import os
import re
import shutil

import polib
import pytest

from tests.catalogues import LANGUAGES, gather, path_of

PLURAL_FORMS = {"es": 3, "ru": 4}


def forms(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def contents(catalogue):
    return {(entry.msgctxt, entry.msgid): forms(entry) for entry in catalogue}


def slots(text):
    """Placeholders and markup, which a translation must keep."""
    return set(re.findall(r"%\(\w+\)[sd]|\{\w*\}|</?\w+", text))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_string_in_the_source_is_translated(language):
    if not shutil.which("xgettext"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("GNU gettext is not installed")
    catalogue = gather(language)[language]
    assert len(catalogue) > 500
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []
    assert contents(catalogue).keys() == contents(polib.pofile(path_of(language))).keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_catalogue_is_up_to_date(language):
    compiled = polib.mofile(path_of(language).with_suffix(".mo"))
    assert contents(compiled) == contents(polib.pofile(path_of(language)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_translations_keep_their_placeholders_and_have_every_plural(language):
    for entry in polib.pofile(path_of(language)):
        if entry.msgid_plural:
            assert len(entry.msgstr_plural) == PLURAL_FORMS[language], entry.msgid
        source = slots(entry.msgid) | slots(entry.msgid_plural)
        for index, form in enumerate(forms(entry)):
            # The Spanish singular is for 1 alone, and may spell it out; Russian's covers 21 too.
            spelt_out = language == "es" and entry.msgid_plural and index == 0
            assert slots(form) == source or (spelt_out and slots(form) <= source), entry.msgid
