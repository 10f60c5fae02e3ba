"""Case files: one day of a campaign, with what must be true at dusk. See docs/cases.md."""

from battles.formats.cases.reader import Case, open_case, read_case

__all__ = ["Case", "open_case", "read_case"]
