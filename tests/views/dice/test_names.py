import csv

import pytest

from battles.models.table import MAX_PLAYERS, MAX_TERRITORIES
from tests.tables import Seat, ledger_of, soup_of, table_where, text_of


def names_page(seat):
    return Seat(f"{seat.address}names/")


def choose(seat, **names):
    """The form of four lists, which scripts may still send. What is not named stays as it is."""
    table, fields = seat.table, {}
    for role in ["origin", "target", "attacker", "defender"]:
        rows = table.territories if role in ("origin", "target") else table.players
        chosen = rows.get(name=names[role]) if role in names else getattr(table, role)
        fields[role] = chosen.pk if chosen else ""
    return seat.press("choose", **fields)


def board(seat):
    return ledger_of(seat.table)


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


@pytest.mark.parametrize("name", ["Ana", "Ural"])
def test_removing_is_asked_first(named, name):
    page = names_page(named)
    link = page.page.select_one(f'[aria-label="Remove {name}"]')["href"]
    assert f"Remove {name}?" in page.open(page.address + link).page.text
    assert board(named)["Ural"] == ("Ana", 10)
    button = page.page.select_one("main button")
    page.submit(**{button["name"]: button["value"]})
    assert not page.page.select(f'[aria-label="Remove {name}"]')


def save_ledger(page, **changes):
    """Send every row as it shows, but for these, such as `armies_Ural=4`."""
    fields = {box["name"]: box.get("value", "") for box in page.page.select(".ledger [type=text]")}
    for each in page.page.select(".ledger select"):
        fields[each["name"]] = each.select_one("[selected]")["value"]
    for change, value in changes.items():
        column, name = change.split("_")
        fields[f"{column}-{page.table.territories.get(name=name).pk}"] = value
    return page.press("ledger", **fields)


def test_owners_and_armies_are_filled_in_together_and_logged(named):
    page = names_page(named)
    named.roll()  # meanwhile, in rows that this page leaves alone
    save_ledger(page, owner_Peru=named.table.defender_id, armies_Peru=" 7 ", armies_Japan=2)
    assert board(named) == {
        "Ural": ("Ana", 10),
        "China": ("Boris", 0),
        "Peru": ("Boris", 7),
        "Japan": ("None", 2),
    }
    assert "Peru: 7 armies (Boris)." in text_of(named.open().page)


def test_a_ledger_with_a_mistake_or_a_late_edit_saves_nothing_and_keeps_what_was_typed(named):
    page = names_page(named)
    assert "Nothing was saved" in save_ledger(page, armies_Peru="x", armies_Ural=12).alert
    named.press("set", attackers=11)
    assert "changed at the table meanwhile" in save_ledger(page, armies_Peru=3).page.text
    assert board(named) == {"Ural": ("Ana", 11), "China": ("Boris", 2)}
    assert save_ledger(page).alert == ""
    assert (board(named)["Ural"], board(named)["Peru"]) == (("Ana", 12), ("None", 3))


@pytest.mark.parametrize("page", ["names/", "edition/"])
def test_a_form_sent_again_does_not_undo_what_came_after_it(named, page):
    first, second = Seat(named.address + page), Seat(named.address + page)
    hidden = first.page.select_one("main form").select("[type=hidden]")
    fields = {"action": "player", "name": "Eve", "colour": "red", "edition": "teg"}
    form = first.address, fields | {box["name"]: box["value"] for box in hidden}
    first.send(form)
    second.submit(action="player", name="Eve", colour="blue", edition="risiko")
    revision = named.table.revision
    assert (first.send(form).alert, named.table.revision) == ("", revision)
