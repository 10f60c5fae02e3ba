"""One side of a battle at /clash/: everything in its cell."""

from collections.abc import Iterable, Mapping
from itertools import product
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from battles.formats.numbers import LONGEST
from battles.forms.fields import WholeNumberField
from battles.narration.campaign.terms import KINDS, MODIFIERS, STATS, TERRAINS, choices
from battles.rules.campaign.battle import Fighter, Side
from battles.rules.campaign.board import Cell, Terrain
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.limits import MAX_BOONS, MAX_PENALTY, MAX_STAT
from battles.rules.campaign.stats import Ground, Whose
from battles.rules.campaign.units import Boon, Kind, Stat, Stats, Unit

ATTACKER, DEFENDER = "attacker", "defender"
ROLES = {ATTACKER: gettext_lazy("Attacker"), DEFENDER: gettext_lazy("Defender")}
BATTLEFIELDS = {key: word for key, word in TERRAINS.items() if key is not Terrain.MOUNTAINS}
DEFAULTS = {"kind": Kind.ARMY, "terrain": Terrain.LAND, "territory": Whose.NOBODY, "penalty": 0}
NOWHERE = Cell(0, 0)
BOONS = {"boon": gettext_lazy("Its boons"), "fort_boon": gettext_lazy("The fort’s boons")}
MOST_BOON_POINTS = MAX_BOONS * MAX_STAT


class SideForm(forms.Form):
    kind = forms.ChoiceField(label=gettext_lazy("Kind"), choices=choices(KINDS))
    terrain = forms.ChoiceField(label=gettext_lazy("Terrain"), choices=choices(BATTLEFIELDS))
    territory = forms.ChoiceField(
        label=gettext_lazy("Whose territory it stands on"),
        choices=[
            (Whose.OWN, pgettext_lazy("territory", "its own")),
            (Whose.ENEMY, pgettext_lazy("territory", "enemy")),
            (Whose.NOBODY, pgettext_lazy("territory", "nobody’s")),
        ],
    )
    penalty = forms.TypedChoiceField(
        label=gettext_lazy("Penalty, such as for weather"),
        choices=[(points, points) for points in range(MAX_PENALTY + 1)],
        coerce=int,
    )
    wounded = forms.BooleanField(label=gettext_lazy("Carries wounded"), required=False)
    fort = forms.BooleanField(label=gettext_lazy("A fort shares its cell"), required=False)

    def __init__(self, role: str, query: Mapping[str, str] | None, **kwargs: Any) -> None:
        defaults = {f"{role}-{field}": value for field, value in DEFAULTS.items()}
        super().__init__(None if query is None else {**defaults, **query}, prefix=role, **kwargs)
        self.role, self.title = role, ROLES[role]
        if role == ATTACKER:
            mobile = [(kind, word) for kind, word in choices(KINDS) if Kind(kind).mobile]
            self.fields["kind"] = forms.ChoiceField(label=self.fields["kind"].label, choices=mobile)
        kind = self["kind"].value()
        least = Kind(kind).least if kind in KINDS else Stats()
        self.has_fort = bool(self["fort"].value()) and kind != Kind.FORT
        for stat in Stat:
            self.fields[stat] = WholeNumberField(
                label=STATS[stat], least=least.of(stat), most=MAX_STAT
            )
            self.fields[f"fort_{stat}"] = WholeNumberField(
                label=STATS[stat], least=0, most=MAX_STAT, required=stat is Stat.DEFENCE
            )
        # Only a what-if brings boons, so the plain calculator does not ask for them.
        given = self.data or {f"{role}-{field}" for field in self.initial}
        self.boons = [row for row in BOONS if f"{role}-{row}_{Stat.ATTACK}" in given]
        for row, stat in product(self.boons, Stat):
            self.fields[f"{row}_{stat}"] = forms.IntegerField(
                label=STATS[stat],
                min_value=-MOST_BOON_POINTS,
                max_value=MOST_BOON_POINTS,
                required=False,
            )

    @classmethod
    def unsent(cls, role: str, query: Mapping[str, str]) -> "SideForm":
        given = {key.removeprefix(f"{role}-"): value[:LONGEST] for key, value in query.items()}
        return cls(role, None, initial={**DEFAULTS, **given})

    def stats(self) -> list[forms.BoundField]:
        return [self[stat] for stat in Stat]

    def fort_stats(self) -> list[forms.BoundField]:
        return [self[f"fort_{stat}"] for stat in Stat]

    def boon_rows(self) -> list[tuple[object, list[forms.BoundField]]]:
        return [(BOONS[row], [self[f"{row}_{stat}"] for stat in Stat]) for row in self.boons]

    def clean(self) -> None:
        if not self.has_fort:
            for stat in Stat:
                self.errors.pop(f"fort_{stat}", None)  # those boxes are hidden
        if not {"kind", "terrain"} <= self.cleaned_data.keys():
            return
        kind, terrain = Kind(self.cleaned_data["kind"]), Terrain(self.cleaned_data["terrain"])
        if not kind.stands_on(terrain):
            self.add_error("terrain", _("A ship stands on water, and nothing else does."))
        elif self.has_fort and not Kind.FORT.stands_on(terrain):
            self.add_error("fort", _("A fort cannot stand on water."))

    def muster(self, rules: HouseRules) -> Side:
        data = self.cleaned_data
        units = [self._unit(Kind(data["kind"]), prefix="")]
        if self.has_fort:
            units.append(self._unit(Kind.FORT, prefix="fort_"))
        ground = Ground(Terrain(data["terrain"]), Whose(data["territory"]))
        return Side.of(NOWHERE, (Fighter.muster(u, ground, rules, data["penalty"]) for u in units))

    def _unit(self, kind: Kind, prefix: str) -> Unit:
        data = self.cleaned_data
        stats = Stats(*(data[f"{prefix}{stat}"] or 0 for stat in Stat))
        change = Stats(*(data.get(f"{prefix}boon_{stat}") or 0 for stat in Stat))
        boons = (Boon(str(MODIFIERS["boon"]), change, until=0),) if any(change) else ()
        return Unit("", "", self.role, kind, NOWHERE, stats, int(data["wounded"]), boons=boons)


def answers_for(
    role: str,
    units: Mapping[Kind, Stats | None],
    ground: Ground,
    penalty: int = 0,
    wounded: bool = False,
) -> dict[str, Any]:
    """A side as the form would send it. Stats that are not known are left blank."""
    kind, *fort = sorted(units, key=lambda kind: not kind.mobile)
    answers: dict[str, Any] = {"kind": kind, **ground._asdict(), "penalty": penalty}
    answers |= zip(Stat, units[kind] or (), strict=False)
    if wounded:
        answers["wounded"] = "on"
    if fort:
        answers["fort"] = "on"
        answers |= zip((f"fort_{stat}" for stat in Stat), units[Kind.FORT] or (), strict=False)
    return {f"{role}-{field}": value for field, value in answers.items()}


def boon_answers(role: str, units: Iterable[Unit]) -> dict[str, int]:
    """The sum of each unit's boons. Their names stay out of an address that may be passed on."""
    answers: dict[str, int] = {}
    for unit in (unit for unit in units if unit.boons):
        row = "boon" if unit.kind.mobile else "fort_boon"
        total = Stats().plus(*(boon.stats for boon in unit.boons))
        answers |= zip((f"{role}-{row}_{stat}" for stat in Stat), total, strict=True)
    return answers
