"""What a translation alone cannot get right: Django's own texts, and cells on a Cyrillic map."""

import re
from datetime import timedelta
from pathlib import Path

import django
import polib
import pytest
from django.utils import timezone, translation

from battles.narration import django_texts
from battles.rules.campaign.alphabet import Alphabet
from battles.templatetags.hosting import ago
from tests import drafts
from tests.admin.desk import Desk, account, alerts, signed_in, soup, words
from tests.campaigns import live
from tests.views.campaign.phones import Phone

CYRILLIC = '''
alphabet = "cyrillic"
factions = ["r", "b"]
terrain = """
. . . . . . . .
. . . . . . . .
. . . . . . . ~
"""

[units]
red = { faction = "r", kind = "army", cell = "З1", stats = [1, 1, 1, 1] }
'''


def speaking(client, language):
    client.cookies["django_language"] = language
    return client


def test_the_texts_of_djangos_that_we_translate_anew_are_still_its_own():
    catalogues = Path(django.__file__).parent.glob("**/locale/es/LC_MESSAGES/django.mo")
    known = {entry.msgid for path in catalogues for entry in polib.mofile(path)}
    with translation.override(None):
        assert set(django_texts.texts()) <= known


@pytest.mark.parametrize(
    ("passed", "said"),
    [(timedelta(minutes=21), "21 минуту назад"), (timedelta(weeks=1), "1 неделю назад")],
)
def test_russian_declines_the_time_that_has_passed(passed, said):
    with translation.override("ru"):
        assert ago(timezone.now() - passed).split() == said.split()


def test_spanish_says_tu_in_djangos_forms_too(db, client):
    refused = speaking(client, "es").post("/admin/login/", {"username": "a", "password": "b"})
    assert "Las mayúsculas cuentan." in words(soup(refused))
    page = soup(speaking(signed_in(account()), "es").get("/admin/password_change/"))
    assert "Escribe otra vez" in words(page)
    assert not re.search(r"\bSu\b|ntroduzca", words(page))


def test_djangos_lists_put_no_models_name_into_a_sentence(db):
    live()
    root = speaking(signed_in(account(is_superuser=True)), "ru")
    page = soup(root.get("/admin/battles/campaign/"))
    assert [words(page.select_one(part)) for part in ("title", "h1", ".addlink", ".paginator")] == [
        "Кампании · Riskweb",
        "Кампании",
        "Добавить",
        "Кампании: 1",
    ]
    assert not soup(root.get("/admin/battles/table/")).select(".addlink")


def test_a_campaign_has_a_title_in_russian_and_each_language_its_own_name(db):
    page = soup(speaking(signed_in(account()), "ru").get("/admin/battles/campaign/new/"))
    assert words(page.select_one("label[for$=name]")) == "Название"
    titles = [button["title"] for button in page.select("[name=language]")]
    assert titles == ["English", "Español", "Русский"]


@pytest.mark.parametrize(
    ("typed", "named"),
    [("З3", "З‑3"), ("З9", "З‑9"), ("Z1", "З‑1"), ("куда", "З‑3")],
)
def test_a_refusal_sets_a_cyrillic_letter_apart(db, typed, named):
    page = soup(Phone(live(CYRILLIC)).send("move", on={"show": "unit", "unit": "red"}, route=typed))
    (refusal,) = set(alerts(page))
    assert named in refusal
    assert not re.search(r"З\d", refusal)


def test_a_rosters_preview_sets_a_cyrillic_letter_apart(db):
    desk = Desk(drafts.blank(account("owner"), alphabet=Alphabet.CYRILLIC))
    sheet = "name,faction,kind,attack,defence,speed,recon,cell\nGuard,Red,army,1,1,1,1,Б1"
    page = desk.press(desk.open("import_roster"), "Preview", pasted=sheet)
    assert words(page.select(".desk-line")[-1]).endswith("Б‑1")
