import pytest
from django.test import Client

from tests.admin.desk import Desk, words
from tests.campaigns import live

pytestmark = pytest.mark.django_db


def test_the_desk_leads_any_gm_to_the_guide():
    desk = Desk(live())
    for page in desk.visit("/admin/"), desk.open("more"):
        assert page.select("a[href='/admin/guide/']")
    assert Client().get("/admin/guide/").status_code == 302


def test_every_page_that_it_names_is_under_that_tab():
    desk = Desk(live())
    tabs = {"Today": "day", "More": "more", "Factions": "factions"}
    pages = {tab: words(desk.open(page)) for tab, page in tabs.items()}
    paths = [words(term).split(" → ") for term in desk.visit("/admin/guide/").select("dt")]
    named = [path for path in paths if len(path) == 2]
    assert named
    assert [label for tab, label in named if label not in pages[tab]] == []
