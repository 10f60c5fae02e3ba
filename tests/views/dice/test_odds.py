import pytest
from bs4 import BeautifulSoup

from battles.forms.dice.odds import odds_query
from battles.narration.dice.chance import percent
from battles.rules.dice.battle import Battle
from battles.rules.dice.battle_chance import win_chance
from battles.views import throttle
from tests.rules.dice.plain_odds import ELABORATE
from tests.tables import soup_of

pytestmark = pytest.mark.django_db


def ask(client, status=200, language="en", **query):
    reply = client.get("/odds/", query, headers={"accept-language": language})
    assert reply.status_code == status
    return BeautifulSoup(reply.content, "html.parser")


def win(page):
    return page.select_one(".odds-win").text


def rows(page, section):
    return [[cell.text for cell in row("td")] for row in page.select(f"#{section} tbody tr")]


def test_the_address_alone_gives_the_odds(client):
    page = ask(client, attackers=4, defenders=3)
    assert win(page) == "47.0%"
    assert page.title.text.startswith("4 against 3: 47.0%")
    assert len(page.select("svg rect")) == len(rows(page, "endings")) == 6


def test_the_bare_page_shows_an_example(client):
    assert win(ask(client)) == "48.0%"


def test_each_count_of_armies_needed_links_to_its_odds(client):
    links = ask(client, attackers=3, defenders=10, keep=2).select("#needed a")
    assert [link.text for link in links] == ["12", "16", "20"]
    assert links[0]["href"] == "?attackers=12&defenders=10&keep=2#answer"


@pytest.mark.parametrize("keep", ["", "0", "1"])
def test_keep_blank_or_zero_is_keep_one(client, keep):
    assert win(ask(client, attackers=10, defenders=10, keep=keep)) == "48.0%"


def test_survivors_respect_the_armies_kept(client):
    endings = rows(ask(client, attackers=10, defenders=10, keep=5), "endings")
    conquests = [left for ending, left, _ in endings if ending == "Attacker"]
    assert conquests == ["6", "7", "8", "9", "10"]


@pytest.mark.parametrize(
    ("attackers", "defenders", "shown"), [(20, 3, ">99.9%"), (5, 1, "97.2%"), (2, 500, "<0.1%")]
)
def test_a_near_certainty_is_not_shown_as_one(client, attackers, defenders, shown):
    assert win(ask(client, attackers=attackers, defenders=defenders)) == shown


def test_one_attacker_is_told_why_there_is_no_chance(client):
    page = ask(client, attackers=1, defenders=1)
    assert win(page) == "0%"
    assert "1 army must stay" in page.select_one("[role=alert]").text


def test_an_edition_changes_the_odds(client):
    assert win(ask(client, attackers=2, defenders=1, ties="attacker")) == "58.3%"


@pytest.mark.parametrize("typed", ["", "0", "-3", "2.5", "abc", "1e9", "10001", "9" * 9999, "\0"])
def test_bad_armies_get_a_message_at_the_field_and_the_rest_stays(client, typed):
    page = ask(client, 422, attackers=typed, defenders=7, then="3 2", ties="attacker")
    assert [alert["id"] for alert in page.select("[role=alert]")] == ["id_attackers_error"]
    assert [page.find(id=f"id_{name}")["value"] for name in ["defenders", "then"]] == ["7", "3 2"]
    assert page.select_one("[name=ties][checked]")["value"] == "attacker"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("3 1 2", "3 1 2"),
        ("3,1,2,", "3 1 2"),
        (" 3, 1;2 → ４", "3 1 2 4"),
        ("1,000, 1.500 2 000", "1000 1500 2000"),
        ("120,150", "120 150"),
        ("1 " * 41, "1 " * 41),
    ],
)
def test_a_chain_is_read_as_people_type_it(client, typed, read):
    steps = rows(ask(client, attackers=10_000, defenders=5, then=typed), "chain")
    assert [defenders for defenders, *_ in steps] == ["5", *read.split()]


def test_a_chain_shows_the_chance_of_each_step(client):
    assert rows(ask(client, attackers=3, defenders=1, then="1 1"), "chain") == [
        ["1", "75.4%", "1.8"],
        ["1", "24.1%", "1.0"],
        ["1", "0%", "–"],
    ]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("3 0", "“0”"), ("2.5", "“2.5”"), ("<b>", "“<b>”"), ("1 " * 42, "42"), ("1" * 9999, "42")],
)
def test_a_bad_chain_is_refused_with_its_cause(client, typed, cause):
    assert cause in ask(client, 422, then=typed).find(id="id_then_error").text


def test_the_chart_is_drawn_alike_where_decimals_take_a_comma(client):
    english, russian = (ask(client, language=code).select("svg rect") for code in ["en", "ru"])
    assert [bar.attrs for bar in russian] == [bar.attrs for bar in english]


def test_the_rate_is_limited(client, monkeypatch):
    monkeypatch.setattr(throttle.ODDS, "a_minute", 1)
    monkeypatch.setattr("time.time", lambda: 0)  # or the minute might turn between the two
    ask(client)
    ask(client, 429)


@pytest.mark.parametrize("options", ELABORATE, ids=str)
def test_a_tables_link_asks_about_its_own_battle(client, options):
    battle = Battle(10, 6, attack_choice=2, defence_choice=1, keep=3, options=options)
    page = soup_of(client.get(f"/odds/?{odds_query(battle)}&then=2"))
    assert page.select_one(".odds-win").text == percent(win_chance(battle))


def test_a_blitz_that_keeps_armies_has_a_chance_of_its_own():
    chances = [percent(win_chance(Battle(10, 6, keep=keep))) for keep in (1, 8)]
    assert chances == ["80.8%", "2.1%"]
