"""What a player does, on a phone.

    red = Player(new_phone()).join(link)
    red.march("Guard", "C4", "D5")

Cells are tapped on the map, or typed if `taps` is false, as they must be with JavaScript off.
Each step that gives an order waits until the page says that it was saved.
"""

import re

from playwright.sync_api import expect

from tests.browser.waiting import click_through, heard, let_draw

# The cell is scrolled into the map's window, and its middle is found from the rulers.
MIDDLE_OF_CELL = """(map, name) => {
    const { column, row } = map.cellNamed(name);
    map.scrollIntoView({ block: "nearest" });
    map.show({ column, row });
    const across = map.querySelector(".map-columns").children[column].getBoundingClientRect();
    const down = map.querySelector(".map-rows").children[row].getBoundingClientRect();
    return [across.x + across.width / 2, down.y + down.height / 2];
}"""


class Player:
    def __init__(self, page, *, taps=True):
        self.page, self.taps = page, taps
        self.panel = page.locator("#play-panel")

    def join(self, link):
        self.page.goto(link)
        expect(self.panel).to_be_visible()
        return self

    def place(self, unit, cell):
        self.open_unit(unit)
        self.send_cell(cell, "Place it")
        self.expect_saved()

    def march(self, unit, *waypoints):
        self._move(unit, waypoints)

    def retreat(self, unit, *waypoints, wounded=True):
        self._move(unit, waypoints, f"Retreat {'with' if wounded else 'without'} the wounded")

    def hold(self, unit):
        self.open_unit(unit)
        self.press("Hold the cell instead")
        self.expect_saved()

    def scout(self, unit, cell):
        """Returns the answer."""
        self.open_unit(unit, "Scout")
        self.send_cell(cell, re.compile("Choose (this cell|these cells)"))
        self.press(f"Look at {cell}")
        return self.panel.locator(".notice.good").inner_text()

    def buy_unit(self, name, kind, cell):
        self.open_tab("Treasury")
        click_through(self.panel.get_by_role("link", name="Raise a unit"))
        self.choose_cells(cell)
        self.pick(kind)
        self.panel.get_by_label("Name").fill(name)
        self.press("Save the order")
        self.expect_saved()

    def buy_points(self, unit, stat, points=1):
        self.ask(unit, stat, None, means="coins", points=points)

    def ask(self, unit, stat, deed, *, means="agitation", points=1):
        self.open_unit(unit, "Improve")
        self.pick(stat)
        self.panel.get_by_label("Points").fill(str(points))
        self.pick(means)
        if deed:
            self.panel.get_by_label("The deed").fill(deed)
        self.press("Save the order")
        self.expect_saved()

    def cancel(self, purchase):
        """`purchase` is how its line in the treasury begins."""
        self.open_tab("Treasury")
        self.press(f"Cancel: {purchase}")
        self.expect_saved("Cancelled.")

    def withhold(self, withhold=True):
        self.open_tab("Treasury")
        self.press("Withhold tonight’s upkeep" if withhold else "Pay the upkeep after all")
        self.expect_saved()

    def ready(self):
        """If it is the last to be ready, the day may pass at once."""
        self.open_tab("Map")
        self.press("We are ready")

    def wait_for_day(self, day):
        """With JavaScript off, reload first."""
        expect(self.page.locator("h1")).to_have_text(f"Day {day}")

    def report(self, day=None):
        """The text of a day's report, with its arithmetic unfolded; by default, the last."""
        self.open_tab("Reports")
        if day and not self.panel.get_by_role("heading", name=f"day {day}").count():
            self.panel.get_by_label("Days").select_option(str(day))
            if self.panel.get_by_role("button", name="Show").is_visible():
                self.press("Show")
            expect(self.panel.get_by_role("heading", name=f"day {day}")).to_be_visible()
        while (folded := self.panel.locator(".battle:not([open]) summary")).count():
            folded.first.click()
        return self.panel.locator(".report").inner_text()

    def open_tab(self, name):
        if (look := self.panel.locator(".play-look-tapped")).is_visible():  # it covers the tabs
            click_through(look.get_by_role("link", name="Cancel"))
        click_through(self.page.locator(".play-tabs").get_by_role("link", name=name))

    def open_unit(self, unit, mode=None):
        self.open_tab("Map")
        name = self.page.get_by_text(unit, exact=True)
        click_through(self.panel.locator(".play-units a").filter(has=name))
        if mode:
            click_through(self.panel.locator(".play-modes").get_by_role("link", name=mode))

    def tap(self, cell):
        spot = self.page.locator("game-map").evaluate(MIDDLE_OF_CELL, cell)
        let_draw(self.page)
        with heard(self.page, "map:cell"):
            self.page.touchscreen.tap(*spot)

    def choose_cells(self, *cells):
        if self.taps:
            for cell in cells:
                self.tap(cell)
        else:
            self.panel.locator("[data-tapping]").fill(" ".join(cells))

    def send_cell(self, cell, button):
        """For the forms that a tap sends by itself."""
        self.choose_cells(cell)
        if not self.taps:
            self.press(button)

    def pick(self, choice):
        self.panel.get_by_role("radio", name=choice).check()

    def press(self, button):
        click_through(self.panel.get_by_role("button", name=button))

    def expect_saved(self, word="Saved."):
        expect(self.panel.locator(".notice.good").first).to_contain_text(word)

    def _move(self, unit, waypoints, retreat=None):
        self.open_unit(unit)
        self.choose_cells(*waypoints)
        if retreat:
            self.pick(retreat)
        self.press("Save the route")
        self.expect_saved()
