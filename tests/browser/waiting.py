"""Waiting for what the page is doing, never for a time that ought to be enough."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.server import wait_until

NEWS = re.compile(r"/poll/|/pulse/|\?pulse=")  # what a page fetches by itself
LISTEN = """name => {
    const ear = { heard: false };
    addEventListener(name, () => { ear.heard = true; }, { capture: true, once: true });
    return ear;
}"""
HIDE = """hidden => {
    const set = (key, value) => Object.defineProperty(document, key, { value, configurable: true });
    set("hidden", hidden);
    set("visibilityState", hidden ? "hidden" : "visible");
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
NOTE_STREAMS = """
    window.streamsMade = [];
    window.EventSource = class extends EventSource {
        constructor(...given) {
            super(...given);
            streamsMade.push(this);
            this.addEventListener("message", () => { this.heard = true; });
        }
    };"""
HELD_STREAMS_HEARD = """streamsMade
    .filter(stream => stream.readyState !== EventSource.CLOSED).map(stream => stream.heard)"""


def settle(page):
    """The page has its styles and scripts, and awaits no reply. Its event stream may stay open."""
    page.wait_for_load_state()
    finish_requests(page)


def let_draw(page):
    """One whole frame. Touches are aimed by what was last drawn. Needs JavaScript."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


@contextmanager
def answered(page):
    """What is done inside asks the server. Wait until its answer is on show, by htmx or not."""

    def is_answer(reply):
        is_page = reply.request.resource_type in {"document", "xhr"} and reply.status != 302
        return is_page and not NEWS.search(reply.url)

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
    expect(page.locator(".htmx-request")).to_have_count(0)


def hide_tab(page):
    """As when the player turns to another tab: the page then hears no news."""
    page.evaluate(HIDE, True)
    finish_requests(page)


def show_tab(page):
    page.evaluate(HIDE, False)


def expect_streams(page, count):
    """Wait until the page holds this many event streams, and each has sent a revision.

    A stream opens a moment before it sends one, and until then the page may give up on it and poll.
    """
    wait_until(
        lambda: page.evaluate(HELD_STREAMS_HEARD) == [True] * count,
        f"{count} event streams are open",
    )
