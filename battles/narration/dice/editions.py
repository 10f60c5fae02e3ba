"""The words for editions, their markers and their options."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from battles.rules.dice.editions import EDITIONS, EFFECTS, Edition, Marker, markers_for
from battles.rules.dice.roll import Options, Side

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

EDITION_NAMES: "dict[str, StrOrPromise]" = {
    Edition.CLASSIC: pgettext_lazy("edition", "Classic"),
    Edition.RISIKO: "RisiKo!",
    Edition.TEG: "T.E.G.",
    Edition.LEGACY: "Legacy",
    Edition.AD_2210: "2210 A.D.",
    Edition.LORD_OF_THE_RINGS: pgettext_lazy("edition", "Lord of the Rings"),
    Edition.OWN: pgettext_lazy("edition", "Your own"),
}

MARKER_NAMES = {
    Marker.BUNKER: pgettext_lazy("marker", "Bunker"),
    Marker.AMMO_SHORTAGE: pgettext_lazy("marker", "Ammo shortage"),
    Marker.FORTIFIED: pgettext_lazy("marker", "Fortified"),
    Marker.COMMANDERS: pgettext_lazy("marker", "Commanders"),
    Marker.SPACE_STATION: pgettext_lazy("marker", "Space station"),
    Marker.LEADER: pgettext_lazy("marker", "Leader"),
    Marker.STRONGHOLD: pgettext_lazy("marker", "Stronghold"),
}


class OptionWords(NamedTuple):
    label: "StrOrPromise"  # of its field in a form
    in_force: "StrOrPromise"  # in the log; it may show the value as %(bonus)s or %(count)s


OPTION_WORDS = {
    "defence_dice": OptionWords(_("Most defence dice"), _("three defence dice")),
    "defence_bonus": OptionWords(
        _("Bonus to the highest defence die"), _("defence bonus %(bonus)s")
    ),
    "attack_bonus": OptionWords(_("Bonus to the highest attack die"), _("attack bonus %(bonus)s")),
    "ties_to_attacker": OptionWords(_("Who wins a tie"), _("ties to the attacker")),
    "attack_d8": OptionWords(_("Eight-sided attack dice"), _("eight-sided attack dice: %(count)s")),
    "defence_d8": OptionWords(
        _("Eight-sided defence dice"), _("eight-sided defence dice: %(count)s")
    ),
    "attack_bonus_all": OptionWords(
        _("Bonus to every attack die"), _("%(bonus)s on every attack die")
    ),
    "defence_bonus_all": OptionWords(
        _("Bonus to every defence die"), _("%(bonus)s on every defence die")
    ),
    "uncapped": OptionWords(_("Bonuses can take a die past its faces"), _("uncapped bonuses")),
    "move_one_to_three": OptionWords(
        _("A conqueror moves in 1 to 3 armies"), _("1 to 3 armies move in")
    ),
}


class ShownMarker(NamedTuple):
    marker: Marker
    name: str
    effect: str
    count: int  # type: ignore[assignment]
    most: int

    @property
    def next_count(self) -> int:
        """What a tap sets: one more, and then none."""
        return (self.count + 1) % (self.most + 1)


def markers_shown(edition: str, side: Side, held: Mapping[str, int]) -> list[ShownMarker]:
    return [
        ShownMarker(m, marker_name(m), marker_effect(m), held.get(m, 0), EFFECTS[m].most)
        for m in markers_for(edition, side)
    ]


def marker_name(marker: Marker) -> str:
    return str(MARKER_NAMES[marker])


def marker_effect(marker: Marker) -> str:
    effect = EFFECTS[marker]
    words = {
        "bonus": _("%(bonus)s on the highest die"),
        "bonus_all": _("%(bonus)s on every die"),
        "d8": _("an eight-sided die each") if effect.amount == 1 else _("all dice eight-sided"),
    }
    return words[effect.option] % {"bonus": signed(effect.amount)}


def describe(edition: str) -> str:
    """What sets an edition apart, in a line."""
    if edition == Edition.OWN:
        return str(_("Any of the options, kept from battle to battle."))
    always, markers = EDITIONS[Edition(edition)]
    text = ", ".join([*differences(always), *(marker_name(m).lower() for m in markers)])
    return f"{text[0].upper()}{text[1:]}." if text else str(_("Three dice against two."))


def editions_as_options() -> list[tuple[str, list[str]]]:
    """Each named edition, with the options that it and its markers come to."""
    return [
        (
            str(EDITION_NAMES[edition]),
            differences(always) + [f"{marker_name(m)}: {marker_effect(m)}" for m in markers],
        )
        for edition, (always, markers) in EDITIONS.items()
        if markers or always.differences()
    ]


def differences(options: Options) -> list[str]:
    """The ways in which these options are not the classic ones."""
    return [
        OPTION_WORDS[name].in_force % {"bonus": signed(value), "count": value}
        for name, value in options.differences().items()
    ]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else ""
