import csv

import pytest

from battles.models.table import MAX_PLAYERS, MAX_TERRITORIES
from tests.tables import Seat, soup_of, table_where, text_of


def names_page(seat):
    return Seat(f"{seat.address}names/")


def choose(seat, **names):
    """Change some of the lists, and leave the others as they show."""
    fields = {}
    for select in seat.page.select(".parties select"):
        wanted, options = names.get(select["name"]), select.select("option")
        for option in options:
            if option.text.split(" · ")[0] == wanted if wanted else option.has_attr("selected"):
                fields[select["name"]] = option["value"]
    return seat.press("choose", **fields)


def board(seat):
    return {t.name: (str(t.holder), t.armies) for t in seat.table.territories.exclude(armies=None)}


@pytest.fixture
def named():
    """Ana's 10 in Ural face Boris's 2 in China, and will win the next roll."""
    seat = Seat(table_where(2))
    page = names_page(seat).press("classic")
    page.press("player", name="Ana", colour="green").press("player", name="Boris")
    choose(seat.open(), origin="Ural", target="China", attacker="Ana", defender="Boris")
    return seat.press("set", attackers=10, defenders=2)


def test_the_classic_board_is_added_once(named):
    names_page(named).press("classic").press("territories", names="ural,  Narnia\r\n\r\nNARNIA")
    assert named.table.territories.count() == 43


def test_naming_the_ground_keeps_the_armies_that_were_set():
    seat = Seat(table_where(2))
    names_page(seat).press("classic")
    seat.open().press("set", attackers=15, defenders=9)
    choose(seat, origin="Ural", target="China")
    assert (seat.armies, board(seat)) == ((15, 9), {})
    seat.press("set", attackers=15, defenders=9)
    assert board(seat) == {"Ural": ("None", 15), "China": ("None", 9)}


def test_a_territory_remembers_its_holder_and_armies(named):
    assert choose(named, target="India").armies == (10, -1)
    named.press("set", defenders=4)
    assert choose(named, origin="China", target="Ural").armies == (2, 10)
    assert (named.table.attacker.name, named.table.defender.name) == ("Boris", "Ana")


def test_a_conquest_changes_the_holder_and_pressing_on_starts_from_there(named):
    assert "Ana, Ural → Boris, China" in named.roll().stage
    named.press("move", armies=6).press("press_on")
    assert board(named) == {"Ural": ("Ana", 4), "China": ("Ana", 6)}
    assert (named.table.origin.name, named.table.target, named.armies) == ("China", None, (6, -1))


@pytest.mark.parametrize(
    "turn_away",
    [
        lambda seat: choose(seat, target="India"),
        lambda seat: choose(seat, origin="China"),
        lambda seat: seat.press("set", attackers=10, defenders=5),
    ],
)
def test_a_taken_territory_is_never_left_empty(named, turn_away):
    turn_away(named.roll())
    assert board(named) == {"Ural": ("Ana", 1), "China": ("Ana", 9)}
    assert "Only the latest" in named.press("void").alert


def test_a_void_restores_the_territories(named):
    assert board(named.roll().press("void")) == {"Ural": ("Ana", 10), "China": ("Boris", 2)}


def test_a_territory_cannot_attack_itself(named):
    assert "cannot attack itself" in choose(named, target="Ural").alert


def test_another_tables_names_cannot_be_chosen_or_removed(named):
    other, ural, ana = Seat(table_where()), named.table.origin_id, named.table.attacker_id
    page = names_page(other).press("player", name="Eve")
    other.open().press("choose", origin=ural, attacker=ana)
    address, fields = page.form("player")
    page.send((address, fields | {"action": "", "player": ana, "territory": ural}))
    assert (other.table.origin, other.table.attacker) == (None, None)
    assert board(named)["Ural"] == ("Ana", 10)


def test_removing_names_leaves_the_battle_and_the_log(named):
    table, page = named.roll().table, names_page(named)
    address, fields = page.form("player")
    page.send((address, fields | {"action": "", "player": table.attacker_id}))
    page.send((address, fields | {"action": "", "territory": table.target_id}))
    assert "Ana, Ural → Boris, China" in text_of(named.open().page)
    assert named.press("move").armies == (1, 0)


def test_the_stated_limits(named):
    page = names_page(named)
    assert "at most 40 characters" in page.press("player", name="x" * 41).alert
    assert "limit is 40" in page.press("territories", names="x" * 41).alert
    many = ",".join(map(str, range(MAX_TERRITORIES)))
    assert "room for 150 territories" in page.press("territories", names=many).alert
    assert page.page.select_one("textarea").text.strip() == many
    for number in range(MAX_PLAYERS):
        page.press("player", name=number)
    assert "room for 12 players" in page.alert
    assert named.table.players.count() == MAX_PLAYERS


@pytest.mark.parametrize("name", ["<b>x</b>", "=1+1"])
def test_a_name_stays_text(named, name):
    names_page(named).press("player", name=f" {name}\0").press("territories", names=name)
    choose(named.open(), attacker=name, target=name).battle(9, 9).press("phrase", phrase=name)
    for page in ["", "luck/", "names/", "log/"]:
        reply = named.fetch(page)
        assert name in soup_of(reply).text
        assert "<b>x" not in reply.text
    assert '"=1+1' not in named.fetch("log.csv").text


def test_the_spreadsheet_has_a_row_a_roll(named):
    attack = named.roll().faces(1)[0]
    named.press("void").battle(20, 20, "blitz")
    rows = list(csv.DictReader(named.fetch("log.csv").content.decode("utf-8-sig").splitlines()))
    assert [int(row["Roll number"]) for row in rows] == list(range(1, named.table.roll_count + 1))
    first = [rows[0][name] for name in ["Voided", "Attacker", "Attack dice", "Defenders lost"]]
    assert first == ["1", "Ana", "[{} {} {}]".format(*attack), "2"]
    assert (int(rows[-1]["Attackers left"]), int(rows[-1]["Defenders left"])) == named.armies


def test_luck_sets_losses_against_the_expected_and_leaves_voids_out(named):
    attack = named.roll().faces(1)[0]
    named.press("move").battle(9, 9).press("void")
    ana, boris = soup_of(named.fetch("luck/")).select(".luck")
    assert "Lost 0 armies, where average dice would have lost 0.9." in text_of(ana)
    assert "Lost 2 armies, where average dice would have lost 1.1." in text_of(boris)
    assert [int(n.text) for n in ana.select(".faces span")] == [
        attack.count(f) for f in range(1, 7)
    ]


def test_luck_is_put_in_plain_words():
    seat = Seat(table_where(2, 2, 2, 2, 2)).battle(20, 10, "blitz")
    attacker, defender = map(text_of, soup_of(seat.fetch("luck/")).select(".luck"))
    assert "Attacker · 5 rolls Very lucky" in attacker
    assert "Defender · 5 rolls Very unlucky" in defender
