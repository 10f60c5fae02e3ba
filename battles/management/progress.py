"""Showing that a long command is working."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.core.management.base import OutputWrapper
from django.utils.translation import gettext as _

WIDTH = 20


@contextmanager
def counting_days(stderr: OutputWrapper) -> Iterator[Callable[[int], None]]:
    """One line that is rewritten, and wiped at the end. Only a terminal is shown it."""

    def show(text: str) -> None:
        if stderr.isatty():
            stderr.write(f"{text:{WIDTH}}\r", style_func=str, ending="")
            stderr.flush()

    try:
        yield lambda day: show(_("Day %(day)s") % {"day": day} + "…")
    finally:
        show("")
