"""Patchy Wi-Fi: orders wait on the phone, and go by themselves."""

from contextlib import contextmanager

from playwright.sync_api import expect

from battles.services.campaign import corrections, phases, rulings
from battles.services.campaign.links import link, replace_link
from tests.browser.campaign.player import Player
from tests.browser.checks import assert_usable
from tests.browser.waiting import hide_tab, settle
from tests.campaigns import briefing, cell, faction, fresh, orders_of, resolve, roll_back, state
from tests.server import wait_until
from tests.views.campaign.phones import Phone

HAS_MAP = "performance.getEntriesByName(new URL('./', location).href).length"
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("", "SecurityError"); } });"""


@contextmanager
def offline(player):
    player.page.context.set_offline(True)
    yield
    player.page.context.set_offline(False)


@contextmanager
def orders_lost(player, *, arriving=False):
    """Pages load and news comes, but no order is answered."""

    def lose(route):
        if route.request.method != "POST":
            return route.continue_()
        if arriving:
            route.fetch()
        return route.abort()

    player.page.context.route("**/play/**", lose)
    yield
    player.page.context.unroute_all(behavior="wait")


def outbox(player):
    return player.page.locator("#outbox")


def press(player, button):
    """With no answer to wait for."""
    player.panel.get_by_role("button", name=button).click()
    settle(player.page)


def give_route(player, *cells):
    player.panel.locator("#move-route").fill("")
    player.choose_cells(*cells)
    press(player, "Save the route")
    expect(outbox(player)).to_contain_text(" ".join(cells))


def go_to_unit(player, name):
    player.page.locator(".play-tabs").get_by_role("link", name="Map").click()
    player.panel.locator(f"[data-unit={name}]").click()
    expect(player.panel.locator("[data-origin] h2")).to_contain_text(name)


def goals(game):
    board = state(game).board
    return {unit: board.name(move.route[-1]) for unit, move in orders_of(game).moves.items()}


def test_units_are_ordered_one_after_another_offline_and_the_newest_orders_go(game, red):
    red.page.goto(f"{red.page.url}?show=unit&unit=red")
    wait_until(lambda: red.page.evaluate(HAS_MAP), "the phone has fetched its map")
    with offline(red):
        give_route(red, "C1")
        go_to_unit(red, "boat")
        give_route(red, "B4")
        assert_usable(red.page)
        go_to_unit(red, "red")
        give_route(red, "A2")
        red.page.go_back()
        expect(red.panel.locator("[data-unit=red]")).to_contain_text("Not sent yet: A2")
        expect(outbox(red).get_by_role("listitem")).to_have_count(1)
        outbox(red).get_by_role("button", name="+1").click()
        expect(outbox(red).get_by_role("listitem")).to_have_count(2)
        assert goals(game) == {}
    expect(red.panel.locator("[data-unit=red]")).to_contain_text("Marches to A2.")
    expect(outbox(red).locator("[data-label]")).to_have_text(
        ["Saved. red: Marches to A2.", "Saved. boat: Sails to B4."]
    )
    expect(red.page.locator(".banners")).to_have_text("")
    assert goals(game) == {"red": "A2", "boat": "B4"}
    expect(outbox(red)).to_be_hidden(timeout=30_000)


def test_units_are_placed_offline(game, red):
    phases.back_to_setup(campaign=game, revision=fresh(game).revision, by="gm")
    expect(red.page.locator("h1")).to_have_text("Before day 1")
    with offline(red):
        go_to_unit(red, "red")
        red.tap("A2")
        expect(outbox(red)).to_contain_text("Not sent yet: red · A2")
    expect(outbox(red)).to_contain_text("Saved. red: A2")
    assert state(game).units["red"].cell == cell(game, "A2")


def test_a_purchase_whose_reply_was_lost_is_bought_once_however_it_is_resent(game, red):
    red.open_unit("red", "Improve")
    with orders_lost(red, arriving=True):
        press(red, "Save the order")
        expect(red.page.locator(".play-price")).to_contain_text("Coins to spend: 18")
        press(red, "Save the order")
        red.page.reload()
        expect(outbox(red).locator("li")).to_contain_text(["Improve red: attack +1 (coins)"])
    expect(outbox(red)).to_contain_text("Saved.")
    red.press("Save the order")
    red.expect_saved()
    assert len(orders_of(game).improvements) == 1

    red.buy_points("red", "attack")
    assert len(orders_of(game).improvements) == 2


def test_a_players_own_unanswered_order_is_not_taken_for_a_teammates(game, red):
    red.open_unit("red")
    hide_tab(red.page)
    with orders_lost(red, arriving=True):
        give_route(red, "A3")
    with offline(red):
        give_route(red, "C1")
        assert goals(game) == {"red": "A3"}
    expect(outbox(red)).to_contain_text("Saved. red: Marches to C1.")


def test_the_player_decides_if_a_teammate_or_the_day_came_first(game, red):
    red.open_unit("red")
    with offline(red):
        give_route(red, "C1")
        Phone(game).send("move", route="A1")
    expect(outbox(red)).to_contain_text("It is now: Marches to A1.")
    assert goals(game) == {"red": "A1"}
    assert_usable(red.page)
    with offline(red):
        outbox(red).get_by_role("button", name="Send it anyway").click()
        expect(outbox(red)).to_contain_text("Not sent yet")
        resolve(game)
    expect(outbox(red)).to_contain_text("It was for day 1, which has closed.")
    assert goals(game) == {}
    outbox(red).get_by_role("button", name="Send it anyway").click()
    expect(outbox(red)).to_contain_text("Saved.")
    assert goals(game) == {"red": "C1"}


def test_the_player_decides_if_the_gm_has_moved_the_unit(game, red):
    red.open_unit("red")
    with offline(red):
        give_route(red, "C1")
        unit = state(game).units["red"]
        corrections.change_unit(
            campaign=game,
            revision=fresh(game).revision,
            unit="red",
            name=unit.name,
            kind=unit.kind,
            stats=unit.stats,
            cell=cell(game, "A2"),
            wounded=0,
            reason="Misplaced",
            by="gm",
        )
    expect(outbox(red)).to_contain_text("has moved this unit from B1 to A2.")
    assert goals(game) == {}
    outbox(red).get_by_role("button", name="Send it anyway").click()
    expect(outbox(red)).to_contain_text("Saved.")
    assert goals(game) == {"red": "C1"}


def test_an_impossible_order_for_a_day_taken_back_is_explained_and_discarded(game, red):
    resolve(game)
    red.wait_for_day(2)
    red.open_unit("red")
    with offline(red):
        give_route(red, "B4")
        roll_back(game)
    expect(outbox(red)).to_contain_text("day 2, but the game master has taken the game back")
    outbox(red).get_by_role("button", name="Send it anyway").click()
    expect(outbox(red).locator(".primary")).to_have_text("Discard")
    assert_usable(red.page)
    outbox(red).locator(".primary").click()
    expect(outbox(red)).to_be_hidden()


def test_the_warning_outlasts_news_and_holds_ready_back_until_it_is_discarded(game, red):
    red.open_unit("red")
    with orders_lost(red):
        give_route(red, "C1")
        rulings.send_note(campaign=game, faction=None, text="Rain", by="gm")
        expect(red.page.locator("#play")).to_contain_text("Rain")
        red.open_tab("Map")
        expect(outbox(red).get_by_text("Not sent yet")).to_be_in_viewport()
        press(red, "We are ready")
        expect(outbox(red).get_by_role("alert")).to_be_visible()
        outbox(red).get_by_role("button", name="Discard").click()
        expect(outbox(red)).to_be_hidden()
    red.ready()
    assert (goals(game), faction(game, "r").ready) == ({}, True)


def test_a_look_and_ready_never_wait(game, red):
    red.open_unit("red", "Scout")
    red.tap("D1")
    with orders_lost(red):
        press(red, "Look at D1")
        red.open_tab("Map")
        press(red, "We are ready")
        expect(red.page.locator("#trouble")).to_contain_text("No connection")
        assert red.page.evaluate("localStorage.length") == 0
    red.page.reload()
    red.march("red", "C1")
    assert not briefing(game, "r").view.sightings
    assert not faction(game, "r").ready


def test_an_order_outlasts_its_tab_and_its_link_and_is_kept_from_another_faction(game, red):
    context = red.page.context
    other, blue = Player(context.new_page()), Player(context.new_page())
    red.open_unit("red")
    with orders_lost(red):
        give_route(red, "C1")
        other.join(link(faction(game, "r")))
        expect(outbox(other)).to_contain_text("Not sent yet: red · C1")
        red.page.close()
        replace_link(faction=faction(game, "r"), by="gm")
        expect(other.page.get_by_role("alert")).to_contain_text("has replaced it")
    blue.join(link(faction(game, "b"))).march("blue", "E1")
    expect(outbox(blue)).to_be_hidden()
    other.join(link(faction(game, "r")))
    expect(outbox(other)).to_contain_text("Saved.")
    assert goals(game) == {"red": "C1", "blue": "E1"}


def test_with_no_storage_an_order_waits_while_the_page_is_open(game, new_phone):
    phone = new_phone()
    phone.add_init_script(NO_STORAGE)
    red = Player(phone).join(link(faction(game, "r")))
    red.open_unit("red")
    with offline(red):
        give_route(red, "C1")
        expect(outbox(red).get_by_text("Keep this page open")).to_be_visible()
    expect(outbox(red)).to_contain_text("Saved.")
    assert goals(game) == {"red": "C1"}


def test_a_waiting_order_sets_a_cyrillic_letter_apart(game, red):
    game.alphabet = "cyrillic"
    game.save(update_fields=["alphabet"])
    red.page.goto(f"{red.page.url}?show=unit&unit=red")
    with orders_lost(red):
        red.panel.locator("#move-route").fill("В1 В2")
        press(red, "Save the route")
        expect(outbox(red)).to_contain_text("В\u20111 В\u20112")
