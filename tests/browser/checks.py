"""What every player page must satisfy."""

from axe_playwright_python.sync_playwright import Axe

from tests.browser.waiting import settle

SMALL_TARGETS = """() => [...document.querySelectorAll(
        'button, .button, summary, select, textarea, nav a, input:not([type=hidden])')]
    .filter(control => control.checkVisibility() && !control.closest('.unseen'))
    .map(control => control.closest('label') ?? control)
    .filter(target => {
        const box = target.getBoundingClientRect();
        return box.width < 43.5 || box.height < 43.5;
    })
    .map(target => target.outerHTML.slice(0, 120))"""
BROKEN_WORDS = r"""() => {
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const broken = [];
    while (texts.nextNode()) {
        const text = texts.currentNode, holder = text.parentElement;
        if (!holder.checkVisibility() || holder.closest("svg, .unseen, textarea")) continue;
        const box = holder.closest("button, .button, label, th, td")?.getBoundingClientRect();
        for (const word of text.data.matchAll(/\p{L}+/gu)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const [first, ...rest] = range.getClientRects();
            if (!first?.width) continue;
            const spills = box && (first.left < box.left - 1 || first.right > box.right + 1);
            if (spills || rest.some(part => part.top > first.top + 1)) broken.push(word[0]);
        }
    }
    return broken;
}"""
SERIOUS_FAULTS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => [id, nodes.map(node => node.html.slice(0, 120))])"""


def unfold(page):
    """Folds that share a name would close each other."""
    settle(page)
    page.locator("details").evaluate_all(
        "folds => folds.forEach(fold => { fold.name = ''; fold.open = true; })"
    )


def assert_fits(page):
    """No sideways scroll."""
    settle(page)
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], f"{page.url} is {width} px wide"


def assert_words_whole(page):
    """No word is split between lines, or spills out of its button or its table's cell."""
    broken = page.evaluate(BROKEN_WORDS)
    assert not broken, f"{page.url}: {broken}"


def assert_thumb_sized(page):
    small = page.evaluate(SMALL_TARGETS)
    assert not small, f"{page.url}: {small}"


def assert_accessible(page):
    """axe-core finds nothing serious, in the light theme or the dark."""
    page.evaluate(Axe().axe_script)
    for scheme in ["dark", "light"]:
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        faults = page.evaluate(SERIOUS_FAULTS)
        assert not faults, f"{page.url}, {scheme}: {faults}"


def assert_usable(page):
    assert_fits(page)
    assert_thumb_sized(page)
    assert_accessible(page)
