"""What a GM does at the desk, on a phone. Every step works with JavaScript off too.

gm = GameMaster(new_phone()).sign_in(account).open(campaign)
gm.decide("Guard", approve=True)
gm.resolve()
"""

from playwright.sync_api import expect

from tests.admin.desk import PASSWORD
from tests.browser.waiting import click_through


class GameMaster:
    def __init__(self, page):
        self.page = page

    def sign_in(self, account, password=PASSWORD):
        self.page.goto("/admin/")
        self.page.get_by_label("Username").fill(account.username)
        self.page.get_by_label("Password").fill(password)
        self.press("Sign in")
        return self

    def open(self, campaign):
        self.page.goto("/admin/")
        self.follow(campaign.name)
        return self

    def today(self):
        self.tab("Today")

    def progress(self, faction):
        """Its badge: no orders, saved or ready."""
        return self.page.locator("#standing a", has_text=faction).locator(".desk-badge")

    def set_weather(self, points):
        self.press(str(points), within=self.page.locator("#weather"))
        expect(self.page.locator("#weather [aria-pressed=true]")).to_have_text(str(points))

    def decide(self, unit, *, approve=True, points=None):
        request = self.page.locator(".desk-request", has_text=unit)
        if points:
            request.get_by_label("Points to give").fill(str(points))
        self.press("Approve" if approve else "Decline", within=request)
        expect(request).to_contain_text("Approved." if approve else "Declined.")

    def grant(self, faction, coins, reason):
        self.today()
        click_through(self.page.locator("#standing a", has_text=faction))
        self.page.get_by_label("Coins").fill(str(coins))
        self.page.get_by_label("Reason").fill(reason)
        self.press("Save the coins")
        self.expect_said("Saved")
        self.today()

    def stand_in(self, faction):
        """The page is then the faction's own, and `Player(gm.page)` can drive it."""
        self.today()
        click_through(self.page.locator("#standing a", has_text=faction))
        self.follow("See as this faction")

    def preview(self):
        """Returns its text."""
        self.today()
        self.follow("Preview the day")
        return self.page.locator("#preview").inner_text()

    def penalty_form(self, unit):
        """In a preview, beside the unit's first battle."""
        summary = self.page.locator("summary", has_text=f"({unit})")
        fold = self.page.locator(".desk-battle > details[id]").filter(has=summary).first
        if fold.get_attribute("open") is None:
            fold.locator("summary").click()
        return fold

    def set_penalty(self, unit, points, reason):
        fold = self.penalty_form(unit)
        fold.get_by_role("radio", name=str(points)).check()
        fold.get_by_label("Reason").fill(reason)
        self.press("Set the penalty", within=fold)
        expect(fold.locator("summary")).to_contain_text(f"Penalty {points}")

    def resolve(self):
        """From the preview on show, or else from a new one."""
        if not self.page.locator("#preview").count():
            self.preview()
        self.press("Resolve day")
        self.expect_said("is resolved.")

    def roll_back(self):
        self._step("Roll back day", "is rolled back.")

    def end(self):
        self._step("End the campaign", "has ended.")

    def reveal(self):
        self._step("Reveal everything to all", "Everything is revealed.")

    def tab(self, name):
        click_through(self.page.locator(".desk-tabs").get_by_role("link", name=name))

    def follow(self, link):
        click_through(self.page.get_by_role("link", name=link).first)

    def press(self, button, *, within=None):
        click_through((within or self.page).get_by_role("button", name=button))

    def expect_said(self, words):
        expect(self.page.locator(".notice.good[role=status]")).to_contain_text(words)

    def _step(self, name, done):
        self.tab("More")
        self.follow(name)
        self.press(name)
        self.expect_said(done)
