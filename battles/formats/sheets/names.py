"""The names of factions and units in a sheet."""

import re
import unicodedata

from django.utils.translation import gettext as _

from battles.formats.sheets.grid import SheetCell
from battles.formats.spreadsheet_out import FORMULA_SIGNS
from battles.rules.campaign.limits import MAX_FACTIONS
from battles.rules.lengths import MAX_NAME_LENGTH


def faction_key(name: str) -> str:
    """The same for `Red Army`, `RED  ARMY.` and `red_army`. It has no spaces."""
    key = re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", name).strip().casefold())
    return key.rstrip(".") or key


def read_name(entry: SheetCell) -> str:
    """Without the apostrophe that keeps a name such as `=1+1` text in our own downloads."""
    guarded = entry.text.startswith(tuple(f"'{sign}" for sign in FORMULA_SIGNS))
    name = entry.text[1:] if guarded else entry.text
    if len(name) > MAX_NAME_LENGTH:
        raise entry.place.refusal(
            _("The name “%(text)s” is too long: the limit on its length is %(most)s.")
            % {"text": entry.quoted, "most": MAX_NAME_LENGTH}
        )
    return name


class FactionNames:
    """The factions met so far. However one is spelt later, its first spelling stands."""

    def __init__(self) -> None:
        self.by_key: dict[str, str] = {}

    def spelling(self, entry: SheetCell) -> str:
        name = read_name(entry)
        name = self.by_key.setdefault(faction_key(name), name)
        if len(self.by_key) > MAX_FACTIONS:
            raise entry.place.refusal(
                _("“%(text)s” is one faction too many: the limit is %(most)s.")
                % {"text": entry.quoted, "most": MAX_FACTIONS}
            )
        return name

    def all(self) -> tuple[str, ...]:
        return tuple(self.by_key.values())
