"""Gestures that Playwright has no word for."""

from tests.browser.waiting import heard, let_draw


def touch(page, *moments):
    """Each moment is where every finger is."""
    let_draw(page)
    screen = page.context.new_cdp_session(page)
    with heard(page, "touchend"):
        for number, fingers in enumerate([*moments, []]):
            kind = "touchEnd" if not fingers else "touchMove" if number else "touchStart"
            points = [{"id": index, **at} for index, at in enumerate(fingers)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    screen.detach()


def pinch(page, *gaps, x, y):
    """Two fingers, at each of these distances from a spot in turn."""
    touch(page, *([{"x": x - gap, "y": y}, {"x": x + gap, "y": y}] for gap in gaps))
