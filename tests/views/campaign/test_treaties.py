import pytest

from tests.admin.desk import Desk, submission
from tests.admin.desk import words as text_of
from tests.campaigns import briefing, cell, orders_of, resolve, roll_back, state
from tests.views.campaign.council import bind, change_rules, council, players, treaty
from tests.views.campaign.phones import words


@pytest.fixture
def game(db):
    return council()


def has_seen(game, mark, name):
    return cell(game, name) in briefing(game, mark).view.sightings


def fought(game):
    return state(game).units["red"].fought


def test_an_offer_is_seen_at_once_and_binds_once_it_is_accepted(game):
    red, blue, green = players(game)
    poll, unmoved = blue.poll_address(), green.signal
    red.choose("b", "Offer an alliance")
    assert blue.client.get(poll).headers["HX-Trigger"] == "news"
    assert "Reds, day 1 They offer you an alliance." in blue.notices()
    assert "You have offered an alliance." in red.card("b")

    blue.choose("r", "Accept peace")
    assert "Agreed: peace begins" in red.card("b")
    assert green.signal == unmoved
    assert treaty(game, "r", "b") == "war"
    red.send("move", route="D1")
    resolve(game)
    assert treaty(game, "r", "b") == "peace"
    assert not fought(game)
    assert "They offer you an alliance." in blue.card("r")


def test_a_withdrawn_offer_leaves_the_other_factions_page(game):
    red, blue, _ = players(game)
    red.choose("b", "Offer peace")
    offered = blue.signal
    red.choose("b", "Withdraw the offer")
    assert blue.signal > offered
    assert not blue.notices()
    assert "Accept" not in blue.card("r")


def test_an_offer_ends_with_a_battle(game):
    red, blue, _ = players(game)
    red.choose("b", "Offer peace")
    red.send("move", route="D1")
    resolve(game)
    assert "Accept" not in blue.card("r")
    blue.choose("r", "Offer peace")
    resolve(game)
    assert treaty(game, "r", "b") == "war"


def test_an_unanswered_offer_gives_no_sight_and_no_safe_passage(game):
    red, blue, _ = players(game)
    red.choose("b", "Offer an alliance")
    resolve(game)
    red.send("scout", cell="A4")
    blue.send("scout", unit="blue", cell="B4")
    assert not has_seen(game, "b", "A4")
    assert not has_seen(game, "r", "B4")
    red.send("move", route="D1")
    resolve(game)
    assert fought(game)


def test_breaking_one_treaty_of_two_is_secret_until_night_and_leaves_the_other(game):
    red, blue, green = players(game)
    bind(game, "r", "b", "alliance")
    bind(game, "r", "g", "peace")
    before = blue.signal, green.signal
    red.choose("b", "Declare war")
    assert (blue.signal, green.signal) == before
    assert "You are declaring war." in red.card("b")
    red.send("move", route="D1")
    resolve(game)
    assert not fought(game)
    assert (treaty(game, "r", "b"), treaty(game, "r", "g")) == ("war", "peace")

    roll_back(game)
    red.choose("b", "Keep the treaty")
    resolve(game)
    assert treaty(game, "r", "b") == "alliance"


@pytest.mark.parametrize(("treachery", "when"), [(False, "ends tonight"), (True, "before anyone")])
def test_breaking_asks_first_and_says_truly_when_it_takes_effect(game, treachery, when):
    red, *_ = players(game)
    change_rules(game, treachery=treachery)
    bind(game, "r", "b", "peace")
    question = red.open(show="break", to="b", stance="war")
    assert when in text_of(question.select_one("form[data-say]"))
    assert not orders_of(game).stances
    red.press(question, "Declare war")
    red.send("move", route="D1")
    resolve(game)
    assert fought(game) == treachery


def test_an_offer_from_an_old_page_breaks_no_treaty_made_since(game):
    red, *_ = players(game)
    offer = submission(red.open(show="treaties"), "Offer peace")
    bind(game, "r", "b", "alliance")
    assert "would break the treaty" in words(red.client.post(*offer), "[role=alert]")
    assert not orders_of(game).stances


def test_a_look_reaches_an_ally_at_once_and_not_the_allys_ally(game):
    red, blue, green = players(game)
    bind(game, "r", "b", "alliance")
    bind(game, "r", "g", "alliance")
    reds_poll, greens_poll = red.poll_address(), green.poll_address()
    blue.send("scout", unit="blue", cell="F5")
    assert red.client.get(reds_poll).headers["HX-Trigger"] == "news"
    assert "Kraken" in words(red.get())
    assert green.client.get(greens_poll).status_code == 204
    resolve(game)
    assert not has_seen(game, "g", "F5")
    assert "Kraken" not in green.get().text
    assert [treaty(game, *pair) for pair in ("rb", "rg", "bg")] == ["alliance", "alliance", "war"]


def test_with_stances_off_only_the_gm_sets_a_treaty(game):
    red, *_ = players(game)
    change_rules(game, stances=False)
    assert "Offer" not in red.card("b")
    assert "Give coins" in red.card("b")
    assert red.send("stance").status_code == 422
    bind(game, "r", "b", "peace")
    assert "peace" in red.card("b")


def test_the_gm_sees_every_stance_and_sets_a_treaty_which_both_are_told_of(game):
    red, blue, green = players(game)
    desk = Desk(game)
    bind(game, "r", "g", "peace")
    resolve(game)
    red.choose("g", "Declare war")
    blue.choose("r", "Offer peace")
    red.give("b", 3)
    red.send("disband")
    for page in desk.open("treaties"), desk.open("day"), desk.preview():
        assert "In secret, declares war on Greens." in text_of(page)
        assert "Offers peace to Reds." in text_of(page)
    for page in desk.open("day"), desk.preview():
        assert "Has given 3 coins to Blues." in text_of(page)
        assert "Disbands red." in text_of(page)

    unmoved = green.signal
    desk.press(desk.open("treaties"), "Set the treaty", treaty="alliance")
    assert "You are now allied with Blues." in red.notices()
    assert "You are now allied with Reds." in blue.notices()
    assert green.signal == unmoved
    assert orders_of(game).stances == {"r": {"g": "war"}}
    assert "war → alliance" in text_of(desk.open("journal"))

    roll_back(game)
    assert treaty(game, "r", "b") == "war"
    assert "allied" not in words(red.get(show="reports"))


def test_a_unit_is_disbanded_at_night_unless_that_is_taken_back(game):
    red, blue, _ = players(game)
    for player, unit in (red, "red"), (blue, "blue"):
        player.press(player.open(show="unit", unit=unit), "Disband")
        assert "disbanded tonight" in words(player.get(), ".play-units")
    blue.press(blue.open(show="unit", unit="blue"), "Keep the unit")
    assert "disbanded" not in words(blue.get())
    assert "no such unit" in words(red.send("disband", unit="blue"), "[role=alert]")
    resolve(game)
    assert list(state(game).units) == ["blue", "green", "beast"]


def test_the_map_sightings_and_routes_tell_partners_from_enemies(game):
    red, *_ = players(game)
    bind(game, "r", "b", "alliance")
    bind(game, "r", "g", "peace")
    for name in "D1", "A4", "F5":
        red.send("scout", cell=name)
    folds = {text_of(fold.summary): text_of(fold) for fold in red.open().select("details")}
    assert folds["Enemies seen"] == "Enemies seen F5 ship (Kraken) seen today"
    assert "D1 army (Blues · ally)" in folds["Partners seen"]
    assert "A4 army (Greens · at peace)" in folds["Partners seen"]
    marks = {
        layer["data-faction"]: [path["fill"] for path in layer.select(".map-token > path")]
        for layer in red.open().select(".map-units")
    }
    assert marks.pop("Blues · ally") != marks.pop("Greens · at peace") != []
    assert marks == {"Reds": [], "Kraken": []}
    assert "Expect to wait, not fight." in words(red.send("move", route="D1"))
    assert "Greens, so it cannot be captured." in words(red.send("move", route="C3"))
    assert "Blues" not in words(red.get(show="unit", unit="red"), ".play-links")

    change_rules(game, treachery=True)
    red.choose("b", "Declare war")
    assert "Expect to wait" not in words(red.send("move", route="D1"))
    assert red.open().select(".map-thrusts")
