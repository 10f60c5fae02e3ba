"""Waiting for what the page is doing, never for a time that ought to be enough."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.server import wait_until

POLL = re.compile(r"/poll/|/pulse/|\?pulse=")
AT_WORK = ".htmx-request:not([hx-trigger^=every])"
LISTEN = """name => {
    const ear = { heard: false };
    addEventListener(name, () => { ear.heard = true; }, { capture: true, once: true });
    return ear;
}"""
HIDE = "value => { Object.defineProperty(document, 'hidden', { value, configurable: true }); }"


def settle(page):
    """The page has its styles and scripts, and awaits no reply but a poll's."""
    page.wait_for_load_state()
    expect(page.locator(AT_WORK)).to_have_count(0)


def let_draw(page):
    """One whole frame. Touches are aimed by what was last drawn. Needs JavaScript."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


@contextmanager
def answered(page):
    """What is done inside asks the server. Wait until its answer is on show, by htmx or not."""

    def is_answer(reply):
        is_page = reply.request.resource_type in {"document", "xhr"} and reply.status != 302
        return is_page and not POLL.search(reply.url)

    settle(page)
    page.evaluate("document.documentElement.dataset.asked = ''")
    with page.expect_response(is_answer) as answer:
        yield
    if answer.value.request.is_navigation_request():
        page.locator("html:not([data-asked])").wait_for(state="attached")
    settle(page)


def click_through(control):
    with answered(control.page):
        control.click()


@contextmanager
def heard(page, event):
    """Wait until the page has had this event, since the block began."""
    ear = page.evaluate_handle(LISTEN, event)
    yield
    wait_until(lambda: ear.evaluate("ear => ear.heard"), f"the page hears {event}")


def finish_requests(page):
    """Polls too."""
    expect(page.locator(".htmx-request")).to_have_count(0)


def hide_tab(page):
    """Its polls rest, so it hears no more news."""
    page.evaluate(HIDE, True)
    finish_requests(page)


def show_tab(page):
    page.evaluate(HIDE, False)
