"""The public screen on a projector."""

from playwright.sync_api import expect

from battles.services.campaign import phases, public_screen
from tests.campaigns import fresh, resolve

OVERFLOW = """() => {
  const page = document.documentElement;
  return [page.scrollWidth - innerWidth, page.scrollHeight - innerHeight];
}"""


def test_it_follows_the_game_to_the_replay_and_goes_dark_with_its_link(game, new_phone):
    wall = new_phone(width=1366, height=768)
    wall.goto(public_screen.path_of(public_screen.switch_on(campaign=game)))
    for number in range(8):
        public_screen.publish(campaign=game, text=f"Feast {number} " + "and song " * 20)
    expect(wall.get_by_text("Feast 7")).to_be_in_viewport(ratio=1)
    for day in 2, 3:
        resolve(game)
        expect(wall.locator(".wall-day")).to_have_text(f"Day {day}")
    assert wall.evaluate(OVERFLOW) == [0, 0]

    for step in phases.end, phases.reveal:
        step(campaign=game, revision=fresh(game).revision, by="gm")
    expect(wall.locator(".finale-day")).to_have_text("Day 2 of 2")
    wall.get_by_label("The day before").click()
    expect(wall.locator(".finale-day")).to_have_text("Day 1 of 2")
    expect(wall.get_by_role("button", name="Play")).to_be_in_viewport(ratio=1)

    public_screen.replace_screen_link(campaign=game, by="gm")
    expect(wall.locator("#wall")).to_have_count(0)
