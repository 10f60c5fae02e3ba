"""Benchmarks. Each `bench_*` module has a `run()` that yields its figures."""

from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    detail: str = ""

    @property
    def holds(self):
        return (self.at_most is None or self.value <= self.at_most) and (
            self.at_least is None or self.value >= self.at_least
        )

    def __str__(self):
        goals = {"at most": self.at_most, "at least": self.at_least}
        goal = ", ".join(f"{word} {bound:g}" for word, bound in goals.items() if bound is not None)
        verdict = "" if not goal else "ok" if self.holds else "MISS"
        notes = "; ".join(filter(None, [goal, self.detail]))
        return f"{verdict:4} {self.what}: {self.value:.4g} {self.unit}" + f" ({notes})" * bool(
            notes
        )
