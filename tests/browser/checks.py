"""What every player page must satisfy."""

from axe_playwright_python.sync_playwright import Axe

SMALL_TARGETS = """() => [...document.querySelectorAll(
        'button, .button, summary, select, textarea, nav a, input:not([type=hidden])')]
    .filter(control => control.checkVisibility() && !control.closest('.unseen'))
    .map(control => control.closest('label') ?? control)
    .filter(target => {
        const box = target.getBoundingClientRect();
        return box.width < 43.5 || box.height < 43.5;
    })
    .map(target => target.outerHTML.slice(0, 120))"""


def assert_fits(page):
    """No sideways scroll."""
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], f"{page.url} is {width} px wide"


def assert_thumb_sized(page):
    assert page.evaluate(SMALL_TARGETS) == []


def assert_accessible(page):
    """axe-core finds nothing serious, in the light theme or the dark."""
    for scheme in ["dark", "light"]:
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        found = [
            (violation["id"], [node["html"][:120] for node in violation["nodes"]])
            for violation in Axe().run(page).response["violations"]
            if violation["impact"] in {"serious", "critical"}
        ]
        assert found == [], f"{page.url}, {scheme}"


def assert_usable(page):
    assert_fits(page)
    assert_thumb_sized(page)
    assert_accessible(page)
