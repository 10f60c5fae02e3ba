"""What a GM does before day 1, on a phone. Only the brush and tapping the map need JavaScript.

gm = Founder(new_phone()).sign_in(account)
gm.create("Summer")
gm.import_map("land Red,water,land Blue")
gm.add_unit("Red", "Guard", cell="A1")
gm.start()
"""

from playwright.sync_api import expect

from tests.browser.desk.gm import GameMaster
from tests.browser.fingers import touch
from tests.browser.waiting import click_through, let_draw

CENTRE_OF = """(map, name) => {
    const {column, row} = map.cellNamed(name), box = map.drawing.getBoundingClientRect();
    return {x: box.left + (column + 0.5) * map.size, y: box.top + (row + 0.5) * map.size};
}"""


class Founder(GameMaster):
    def create(self, name, *, columns=None, rows=None, cyrillic=False):
        self.page.goto("/admin/")
        self.follow("New campaign")
        form = self.page.locator("main form").first
        form.get_by_label("Name").fill(name)
        form.get_by_label("Cyrillic" if cyrillic else "Latin").check()
        for label, side in ("Columns", columns), ("Rows", rows):
            if side:
                form.get_by_label(label, exact=True).fill(str(side))
        self.press("Create")

    def step(self, name):
        """Name, Map, Factions, Units, Rules or Check."""
        click_through(self.page.locator(".setup-steps").get_by_role("link", name=name))

    def import_map(self, sheet):
        """`sheet` is text to paste, or the path of a file."""
        self._import("Map", sheet, "Use this map")

    def import_roster(self, sheet):
        self._import("Units", sheet, "Save these units")

    def take(self, brush, tool="Fine"):
        self.page.locator(".painter-brushes").get_by_role("radio", name=brush).check()
        self.page.get_by_role("radio", name=tool).check()

    def spot(self, cell):
        return self.page.locator("game-map").evaluate(CENTRE_OF, cell)

    def show_map(self):
        self.page.locator("game-map").evaluate("map => map.scrollIntoView()")
        let_draw(self.page)

    def tap(self, cell):
        self.show_map()
        self.page.touchscreen.tap(**self.spot(cell))

    def stroke(self, *cells):
        """Drag one finger through the cells."""
        self.show_map()
        touch(self.page, *([self.spot(cell)] for cell in cells))

    def save_map(self):
        self.press("Save the map")
        expect(self.page.get_by_role("link", name="Next: factions")).to_be_visible()

    def add_faction(self, name, coins=0):
        self.step("Factions")
        form = self.page.locator("#add")
        form.get_by_label("Name").fill(name)
        form.get_by_label("Starting coins").fill(str(coins))
        self.press("Add the faction")

    def change_faction(self, faction, *, name=None, coins=None):
        self.step("Factions")
        card = self.page.get_by_role("region", name=faction, exact=True)
        card.get_by_text("Name, look and coins").click()
        for label, value in ("Name", name), ("Starting coins", coins):
            if value is not None:
                card.get_by_label(label, exact=True).fill(str(value))
        self.press("Save", within=card)

    def link(self, faction):
        """Its path, so that a test's phone stays on the test's server."""
        self.tab("Factions")
        card = self.page.get_by_role("region", name=faction, exact=True)
        card.get_by_text("Link and QR code").click()
        return "/" + card.get_by_label("Secret link").input_value().split("/", 3)[3]

    def add_unit(self, faction, name, *, kind="army", stats=(), cell="", tap=None):
        self.step("Units")
        if not self.page.get_by_label("Name", exact=True).is_visible():
            self.page.get_by_text("Add a unit").click()
        self.page.get_by_label("Faction", exact=True).select_option(label=faction)
        self.page.get_by_label("Name", exact=True).fill(name)
        self.page.get_by_role("radio", name=kind).check()
        for stat, value in zip(["attack", "defence", "speed", "recon"], stats, strict=False):
            self.page.get_by_label(stat).fill(str(value))
        self.page.get_by_label("Cell", exact=True).fill(cell)
        if tap:
            self.tap(tap)
            expect(self.page.get_by_label("Cell", exact=True)).to_have_value(tap)
        self.press("Add the unit")
        self.expect_said("has been added")

    def set_rules(self, numbers):
        """By their labels."""
        self.step("Rules")
        for label, number in numbers.items():
            self.page.get_by_label(label).fill(str(number))
        self.press("Save")
        self.expect_said("house rules are saved")

    def start(self):
        self.tab("Setting up")
        self.press("Start day 1")
        self.expect_said("Day 1 has begun")

    def _import(self, step, sheet, button):
        self.step(step)
        self.follow("From a spreadsheet")
        if isinstance(sheet, str):
            self.page.get_by_label("cells pasted").fill(sheet)
        else:
            self.page.get_by_label("CSV or xlsx file").set_input_files(sheet)
        self.press("Preview")
        self.press(button)
        self.expect_said("saved")
