from urllib.parse import parse_qsl, urlsplit

import pytest
from bs4 import BeautifulSoup

from battles.forms.campaign.clash import clash_address, example_address
from battles.rules.campaign.knowledge import told_to
from tests.rules.campaign.days import case, dusk_of, next_view, view

EXAMPLE = dict(parse_qsl(urlsplit(example_address({})).query)) | {"fight": "1"}


def page(client, address="/clash/", status=200, **query):
    reply = client.get(address, query, headers=query.pop("headers", {}))
    assert reply.status_code == status
    return BeautifulSoup(reply.content, "html.parser")


def left(soup):
    rows = soup.select(".battle-left tbody tr")
    return ["/".join(cell.text for cell in row("td")) for row in rows]


def filled(soup):
    return {
        field["name"]: field.get("value", "on")
        for field in soup.select("#clash input")
        if field.has_attr("checked") or (field["type"] == "text" and field.get("value"))
    }


def test_one_link_settles_the_example(client):
    link = page(client).find("a", string="Fill in the example")["href"]
    soup = page(client, link)

    assert left(soup) == ["5/3/3/2", "3/5/1/3", "0/3/0/0"]
    assert "First strike: Defender, with recon 3 against 2." in soup.text
    assert "12 against 19. Winner: Defender." in soup.text
    assert left(page(client, **filled(soup))) == left(soup)


def test_htmx_gets_the_battle_and_the_form_without_the_frame(client):
    soup = page(client, headers={"HX-Request": "true"}, **EXAMPLE)

    assert left(soup)[0] == "5/3/3/2"
    assert soup.form
    assert not soup.header


def test_a_penalty_shows_with_the_floor_that_it_hits(client):
    soup = page(client, **EXAMPLE | {"attacker-attack": " ０２ ", "attacker-penalty": "3"})
    rows = [row.get_text(" ") for row in soup.select(".battle-attack tbody tr")]

    assert rows[-3:] == ["penalty −3 −3 0 0", "up to the least value +2 0 0 0", "effective 1 5 2 2"]


def test_a_fort_may_defend_alone(client):
    alone = {"defender-kind": "fort", "defender-speed": "0", "defender-recon": "0"}

    assert left(page(client, **EXAMPLE | alone)) == ["5/2/3/2", "destroyed"]


def test_an_unticked_fort_is_not_there_whatever_its_boxes_hold(client):
    query = EXAMPLE | {"defender-fort": "", "defender-fort_attack": "abc"}

    assert left(page(client, **query)) == ["destroyed", "3/0/1/3"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"attacker-attack": "0"}, "Attack: Type a whole number from 1 to 999."),
        ({"attacker-defence": ""}, "Defence: Type a whole number from 0 to 999."),
        ({"attacker-speed": "9" * 5000}, "Speed: Type a whole number from 1 to 999."),
        ({"defender-fort_defence": "\0"}, "Defence: Type a whole number from 0 to 999."),
        ({"attacker-kind": "ship"}, "A ship stands on water, and nothing else does."),
        ({"attacker-kind": "fort"}, "Select a valid choice."),
        ({"defender-kind": "ship", "defender-terrain": "water"}, "A fort cannot stand on water."),
        ({"attacker-penalty": "4"}, "Select a valid choice."),
        ({"modifiers": "1.2.3"}, "The modifier table in this address is damaged."),
        ({"modifiers": "_".join(["1.1.1.1000"] * 7)}, "is damaged."),
    ],
)
def test_bad_input_gets_one_message_and_the_rest_is_kept(client, change, message):
    soup = page(client, status=422, **EXAMPLE | change)
    (alert,) = soup.select("[role=alert]")

    assert message in alert.text
    assert not left(soup)
    assert filled(soup)["defender-defence"] == "10"


def standoff(more=""):
    return case(
        "T.",
        "r b",
        more=f"treasury = {{ r = 9, b = 9 }}\n{more}",
        red="r machine A1 2/20/1/1 B1",
        blue="b army B1 1/30/1/1",
        wall="b fort B1 1/9/0/0",
    )


def what_if(known, **options):
    return clash_address(known, known.unit("red"), known.board.read("B1"), **options)


def test_what_if_opens_without_complaint_and_holds_only_what_is_known(client):
    soup = page(client, what_if(view(standoff())))
    defender = {key: value for key, value in filled(soup).items() if key.startswith("defender")}

    assert not soup.select("[role=alert], .battle")
    assert filled(soup)["attacker-defence"] == "20"
    assert defender == {
        "defender-kind": "army",
        "defender-terrain": "land",
        "defender-territory": "own",
        "defender-penalty": "0",
    }


def test_what_if_knows_a_fort_that_was_seen(client):
    assert filled(page(client, what_if(next_view(standoff()))))["defender-fort"] == "on"


def test_what_if_takes_the_enemys_stats_from_the_last_battle_under_the_house_table(client):
    day = standoff("rules.modifiers.forest = [2, 0, -1, 0]")
    soup = page(client, what_if(next_view(day), reports=told_to("r", dusk_of(day).events)))

    assert (filled(soup)["defender-defence"], filled(soup)["defender-fort_defence"]) == ("25", "4")
    assert "forest +2 0 −1 0" in [row.get_text(" ") for row in soup("tr")]
    assert soup.find("input", {"name": "modifiers"})["value"].startswith("1.-1.0.1_2.0.-1.0_")


@pytest.mark.parametrize("attacker", ["army", "machine", "ship"])
@pytest.mark.parametrize("defender", ["army", "ship"])
def test_an_attack_on_a_ship_from_the_shore_is_settled_with_a_warning(client, attacker, defender):
    query = {name: value for name, value in EXAMPLE.items() if "fort" not in name}
    for role, kind in {"attacker": attacker, "defender": defender}.items():
        query |= {f"{role}-kind": kind, f"{role}-terrain": "water" if kind == "ship" else "land"}
    soup = page(client, **query)

    assert len(left(soup)) == 2
    warned = "only a ship can attack a ship" in soup.text
    assert warned == (defender == "ship" and attacker != "ship")


@pytest.mark.parametrize(
    ("back", "link"),
    [
        ("/play/abc/?show=rules", "/play/abc/?show=rules"),
        ("//elsewhere.invalid/play/abc/", "/play/abc/?"),
        ("javascript:alert(1)", None),
        ("/join/secret/", None),
        ("//[", None),
    ],
)
def test_the_way_back_leads_only_to_a_factions_page(client, back, link):
    page = BeautifulSoup(client.get("/clash/", {"back": back}).content, "html.parser")
    assert [each["href"] for each in page.select("main > p > a")] == ([link] if link else [])
