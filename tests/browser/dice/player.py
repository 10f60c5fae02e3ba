"""What a player does at the dice table, with JavaScript or without."""

from playwright.sync_api import expect

from tests.browser.waiting import let_draw, settle

CALM_MS = 410  # just over table.js's, which counts from the frame that shows an entry


def pause(page):
    """Until the table no longer takes a tap for the second half of a double one."""
    settle(page)
    if page.locator(".js #latest > *").count():
        let_draw(page)
        page.evaluate("ms => new Promise(done => setTimeout(done, ms))", CALM_MS)


def press(page, name):
    button = page.get_by_role("button", name=name)
    button.wait_for()
    pause(page)
    button.click()


def roll(page, n):
    pause(page)
    page.click("#roll")
    expect(page.locator(f'#latest [data-roll="{n}"]')).to_be_visible()
    settle(page)


def expect_armies(page, attackers, defenders):
    expect(page.locator("#attackers")).to_have_value(str(attackers))
    expect(page.locator("#defenders")).to_have_value(str(defenders))


def die(page, side, count):
    return page.locator(f'[name={side}_dice][value="{count}"]')
