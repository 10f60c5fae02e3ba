"""Names and texts that people give, and the keys that units get."""

from django.db.models import F
from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.formats.export.unit_keys import key_for
from battles.models import Faction
from battles.rules.lengths import MAX_NAME_LENGTH, MAX_TEXT_LENGTH


def next_number(faction: Faction) -> int:
    """A number for a unit or a purchase, by the faction's own count. None is given twice."""
    Faction.objects.filter(pk=faction.pk).update(serial=F("serial") + 1)
    faction.refresh_from_db(fields=["serial"])
    return faction.serial


def unit_key(faction: Faction, number: int) -> str:
    return key_for(faction.mark, number)


def checked_name(name: str, *, field: str = "name") -> str:
    return checked_text(" ".join(name.split()), field=field, most=MAX_NAME_LENGTH)


def checked_text(text: str, *, field: str, most: int = MAX_TEXT_LENGTH) -> str:
    """Text that is not blank, and that either database can keep."""
    text = text.replace("\r\n", "\n").replace("\0", "").encode(errors="replace").decode().strip()
    if not text:
        raise Refusal(_("This cannot be left blank."), field=field)
    if len(text) > most:
        message = _("“%(start)s…” is too long: the limit is %(most)s characters.")
        raise Refusal(message % {"start": text[:20], "most": most}, field=field)
    return text
