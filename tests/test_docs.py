import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("name", ["architecture.md", "odds.md"])
def test_the_examples_run(name):
    failed, tried = doctest.testfile(str(ROOT / "docs" / name), False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_every_link_leads_somewhere_and_the_readme_has_every_page():
    def links(page):
        found = re.findall(r'(?:\]\(|src=")([^)"#:]+)[)"#]', page.read_text(encoding="utf-8"))
        return {(page.parent / each).resolve() for each in found}

    assert [link for page in PAGES for link in links(page) if not link.exists()] == []
    assert links(PAGES[0]) >= {page.resolve() for page in PAGES[1:]}
