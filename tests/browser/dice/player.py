"""What a player does at the dice table, with JavaScript or without."""

from playwright.sync_api import expect

from tests.browser.waiting import let_draw, settle

CALM_MS = 410  # just over sending.js's, which counts from the frame that shows a roll


def wait_for_dice(page):
    settle(page)
    expect(page.locator(".rolling")).to_have_count(0)
    settle(page)


def pause(page):
    """Until the table no longer takes a tap for the second half of a double one."""
    wait_for_dice(page)
    if page.locator(".js .board").count():
        let_draw(page)
        page.evaluate("ms => new Promise(done => setTimeout(done, ms))", CALM_MS)


def press(page, name):
    button = page.get_by_role("button", name=name).first
    button.wait_for()
    pause(page)
    button.click()


def roll(page, n):
    pause(page)
    page.click("#roll")
    expect(page.locator(f'#latest [data-roll="{n}"]')).to_be_visible()
    wait_for_dice(page)


def expect_armies(page, attackers, defenders):
    expect(page.locator("#attackers")).to_have_value(str(attackers))
    expect(page.locator("#defenders")).to_have_value(str(defenders))


def die(page, side, count):
    return page.locator(f'[name={side}_dice][value="{count}"]')


def key(page, side, count):
    return page.locator(f'.pad.{side} [data-count="{count}"]')


def chip(page, name):
    """A territory or a player."""
    return (
        page.locator("#picker button")
        .filter(has=page.get_by_text(name, exact=True))
        .or_(page.locator(".players").get_by_role("button", name=name, exact=True))
    )
