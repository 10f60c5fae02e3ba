import pytest

from battles.errors import Refusal
from battles.rules.campaign.board import Cell
from battles.rules.campaign.limits import MAX_PLACES
from battles.rules.campaign.places import Place
from battles.services.campaign.places import name_place
from battles.services.campaign.storage.state import save_places
from tests import drafts
from tests.admin.desk import Desk, account, alerts, soup, words
from tests.campaigns import FRONTIER, live, orders_of, resolve, state
from tests.views.campaign.phones import Phone


@pytest.fixture
def running(db):
    desk = Desk(live())
    add(desk, "D1", "Old Mill")
    add(desk, "A2", "Peñón")
    return desk


def add(desk, cell, name, **more):
    return desk.press(desk.open("places"), "Add the place", cell=cell, name=name, **more)


def test_a_place_is_named_moved_and_removed_and_the_journal_says_so(desk, campaign):
    add(desk, "c2", " Old   Mill ", income=2, points=5)
    assert state(campaign).places == {Cell(2, 1): Place("Old Mill", 2, 5)}
    desk.press(desk.open("place", 2, 1), "Save", cell="C3", name="old mill", points="")
    assert state(campaign).places == {Cell(2, 2): Place("old mill", 2, 0)}
    stale = desk.open("place", 2, 2)
    desk.press(stale, "Remove")
    assert state(campaign).places == {}
    assert "moved or removed" in words(desk.press(stale, "Save", name="Again"))
    journal = words(desk.open("journal"))
    assert all(f"{did} a place" in journal for did in ("Added", "Changed", "Removed"))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"name": "OLD-MILL"}, "already, at D1"),
        ({"name": "b 7"}, "cannot name a place"),
        ({"name": "x" * 200}, "characters"),
        ({"cell": "penon"}, "A2 (Peñón) has a name already"),
        ({"cell": "Z9"}, "off the map"),
        ({"points": "1001"}, "1000"),
    ],
)
def test_a_bad_place_is_refused_and_stays_typed(running, typed, cause):
    typed = {"cell": "B2", "name": "Ford"} | typed
    page = add(running, **typed)
    assert cause in alerts(page)[0].replace("1,000", "1000")
    assert page.select_one("[name=cell]")["value"] == typed["cell"]
    assert len(state(running.campaign).places) == 2


def test_a_map_holds_only_so_many(db):
    campaign = drafts.blank(account(), width=20, height=20)
    *cells, last = list(state(campaign).board)[: MAX_PLACES + 1]
    save_places(campaign, {cell: Place(f"Town {n}") for n, cell in enumerate(cells)})
    with pytest.raises(Refusal, match="room for 200"):
        name_place(campaign=campaign, cell=last, place=Place("Ford"), by="gm")


def test_a_smaller_map_says_which_places_it_drops(desk, campaign):
    add(desk, "E4", "Reef")
    assert "off the map: Reef" in words(desk.press(desk.open("details"), "Save", width=4))
    assert state(campaign).places == {}


def test_a_name_stays_text_on_the_map(running):
    add(running, "B2", '<b>"x"</b>')
    page = soup(Phone(running.campaign).get())
    assert '<b>"x"</b>' in [text.text for text in page.select(".map-place-names text")]
    assert '<b>"x"</b>' in [sign["data-place"] for sign in page.select("[data-place]")]


def test_a_phone_orders_by_name_and_reads_of_it(running):
    phone = Phone(running.campaign)
    assert "Marches to D1 (Old Mill)" in words(soup(phone.send("move", route="old mill")))
    assert phone.send("scout", cell="Old Mill").status_code == 200
    assert phone.send("raise", cell="penon").status_code == 200
    assert orders_of(running.campaign).raisings[0].cell == Cell(0, 1)
    resolve(running.campaign)
    for page in soup(phone.get(show="reports")), running.open("past_day", 1):
        assert "battle of Old Mill" in words(page)
    assert "A2 (Peñón)" in phone.client.get(f"{phone.home}reports.csv").content.decode()
    line = soup(phone.get()).select_one("[data-cell=A2]")
    assert "Peñón" in words(line)


def test_an_order_from_the_outbox_knows_its_own_earlier_one_by_name(running):
    phone = Phone(running.campaign)
    phone.send("move", route="Peñón")
    assert phone.send("move", route="C1", seen=[":", ":Peñón"]).status_code == 200
    assert phone.send("move", route="C2", seen=[":", ":Peñón"]).status_code != 200


def test_the_desk_takes_a_name_for_a_cell_and_the_notice_gives_it(running):
    assert "D1 (Old Mill)" in words(running.open("edit_cell", cell="old mill").h1)
    red = running.campaign.factions.first().pk
    typed = {"name": "Levy", "cell": "Peñón", "faction": red, "reason": "Why"}
    assert "A2 (Peñón)" in words(running.press(running.open("reinforce"), "Save", **typed))
    assert "added at A2 (Peñón)" in words(soup(Phone(running.campaign).get()))


def test_so_do_the_setup_and_a_roster(desk, campaign):
    add(desk, "A1", "Old Mill")
    add(desk, "B2", "Grove")
    desk.press(desk.open("units"), "Add the unit", name="Guard", cell="grove")
    roster = f"{drafts.HEADINGS}Watch,Red,army,1,1,1,1,Old Mill"
    desk.press(desk.press(desk.open("import_roster"), "Preview", pasted=roster), "Save these")
    assert drafts.cells_of_units(campaign) == {"Guard": "B2", "Watch": "A1"}
    desk.press(desk.open("map"), "Save the map", cells="Old Mill:Grove", brush="forest")
    assert drafts.drawn(campaign)[0].startswith("Tr Tr .")


def test_cyrillic_letters_are_set_apart_on_pages_but_not_in_files(db):
    cyrillic = FRONTIER.replace('"B1"', '"Б1"').replace('"D1"', '"Г1"').replace('"F3"', '"Е3"')
    desk = Desk(campaign := live(f'alphabet = "cyrillic"\n{cyrillic}'))
    phone = Phone(campaign)
    phone.send("move", route="В\u20111 г1")
    pages = [soup(phone.get()), soup(phone.get(show="unit", unit="red")), desk.open("day")]
    pages += [desk.preview(), desk.open("cards")]
    assert pages[0].select("[data-cell=Б1]")
    resolve(campaign)
    pages += [soup(phone.get(show="reports")), desk.open("past_day", 1)]
    for page in pages:
        assert "Б\u20111" in words(page)
        assert not any(name in words(page) for name in ("Б1", "В1", "Г1"))
    assert "Б1 → В1" in phone.client.get(f"{phone.home}reports.csv").content.decode()
