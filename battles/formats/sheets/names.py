"""The names of factions and units in a sheet."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection

from django.utils.translation import gettext as _

from battles.formats.sheets.grid import SheetCell
from battles.formats.sheets.reading import Reading, listed
from battles.formats.sheets.words import NEUTRAL, plain
from battles.formats.spreadsheet_out import FORMULA_SIGNS
from battles.rules.campaign.limits import MAX_FACTIONS
from battles.rules.lengths import MAX_NAME_LENGTH

NOBODY = "."  # as a correction: this is not a faction, and its cells have no owner
# Letters and marks that show nothing, besides Unicode's "format" characters.
BLANKS = re.compile("[\u034f\u115f\u1160\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0]")
ACCENTS = re.compile("(?<!и)[\u0300-\u036f]")  # й is a letter of its own, while ё is often typed е
# Cyrillic, Greek and rare Latin letters that look like plain Latin ones in either case.
LOOK_ALIKES = str.maketrans(
    "авекмнорстухѕіјһԁԛԝ" "αβεζηικμνορτυχ" "ıɡ’‘ʼ",
    "abekmhopctyxsijhdqw" "abezhikmnoptyx" "ig'''",
)  # fmt: skip


def slug_of(name: str) -> str:
    """`red-army` for `Red Army`, `RED  ARMY.` and `red_army`."""
    slug = re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", name).strip().casefold())
    return slug.rstrip(".") or slug


def faction_key(name: str) -> str:
    """Equal for names that a reader would take for one, and empty for a name that shows nothing.

    It ignores case, spacing, accents, invisible characters and look-alike letters. It is for
    comparing: never show or store it.
    """
    shown = (char for char in BLANKS.sub("", name) if unicodedata.category(char) != "Cf")
    letters = unicodedata.normalize("NFD", slug_of("".join(shown)))
    return ACCENTS.sub("", letters).translate(LOOK_ALIKES)


def read_name(entry: SheetCell) -> str:
    """Without the apostrophe that keeps a name such as `=1+1` text in our own downloads."""
    guarded = entry.checked().text.startswith(tuple(f"'{sign}" for sign in FORMULA_SIGNS))
    name = entry.text[1:] if guarded else entry.text
    if len(name) > MAX_NAME_LENGTH:
        raise entry.place.refusal(
            _("The name “%(text)s” is too long: the limit on its length is %(most)s.")
            % {"text": entry.quoted, "most": MAX_NAME_LENGTH}
        )
    if not faction_key(name):
        raise entry.place.refusal(_("A character in it is damaged. Type the cell again."))
    return name


class FactionNames:
    """Gives each faction in a sheet one spelling: the campaign's, or else the sheet's first."""

    def __init__(self, reading: Reading, present: Collection[str]) -> None:
        self.reading = reading
        self.by_key = {faction_key(name): name for name in present}
        self.present = {slug_of(name): name for name in present}  # these may share a key
        self.spellings: dict[str, dict[str, str]] = defaultdict(dict)  # by name, then by slug
        self.neutrals: list[str] = []

    def owner(self, entry: SheetCell) -> str:
        """As `spelling`, for a cell of a map, which may be called neutral."""
        if plain(entry.text) in NEUTRAL and faction_key(entry.text) not in self.by_key:
            self.neutrals.append(entry.text)
            return NOBODY
        return self.spelling(entry)

    def spelling(self, entry: SheetCell) -> str:
        """The faction's name, or NOBODY if the GM has said that it is none."""
        typed = read_name(entry)
        name = self.present.get(slug_of(typed)) or self.by_key.get(faction_key(typed))
        if not name:
            if len(self.reading.new_factions) == MAX_FACTIONS:
                raise entry.place.refusal(
                    _("“%(text)s” is one faction too many: the limit is %(most)s.")
                    % {"text": entry.quoted, "most": MAX_FACTIONS}
                )
            name = self.by_key[faction_key(typed)] = typed
            self.reading.new_factions.append(name)
        self.spellings[name].setdefault(slug_of(typed), typed)
        return self.reading.corrections.factions.get(name) or name

    def warn_of_spellings(self) -> None:
        for name, typed in self.spellings.items():
            if others := [each for slug, each in typed.items() if slug != slug_of(name)]:
                message = _("“%(others)s” is read as the faction “%(name)s”.")
                self.reading.warnings.append(message % {"others": listed(others), "name": name})
        if self.neutrals:
            message = _(
                "“%(text)s” is read as nobody’s. If it is a faction, add it to the campaign first."
            )
            self.reading.warnings.append(message % {"text": listed(self.neutrals)})
