"""TOML as people type it. Whatever is wrong is reported with its place, its value and the cause."""

import codecs
import json
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.files import MEGABYTE
from battles.formats.numbers import read_whole_number
from battles.narration.campaign.problems import explain
from battles.rules.campaign.errors import RuleError
from battles.rules.lengths import MAX_NAME_LENGTH

Word = TypeVar("Word", bound=str)

MAX_BYTES = 2 * MEGABYTE
QUOTED = 40
LONGEST_WORD = 2 * MAX_NAME_LENGTH
LONG_DOTTED_KEY = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.){0,99}+"|'[^'\n]{0,99}+')[ \t]*+){6,}+([=\]])?"""
)


def read_toml(data: bytes) -> "TomlValue":
    if len(data) > MAX_BYTES:
        raise Unreadable(
            _("The file is larger than %(most)s MB.") % {"most": MAX_BYTES // MEGABYTE}
        )
    text = re.sub(r"\r+\n?", "\n", decode(data)).replace("\N{NO-BREAK SPACE}", " ")
    too_deep = Unreadable(_("The file’s keys or lists are nested too deeply."))
    # The parser's time and memory grow with the square of a dotted key's length.
    if any(run[1] or len(run[0]) > 10_000 for run in LONG_DOTTED_KEY.finditer(text)):
        raise too_deep
    try:
        return TomlValue(tomllib.loads(text))
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise Unreadable(broken(text, str(error))) from error


def decode(data: bytes) -> str:
    """Unicode, or else Windows-1251 if the map is lettered in Cyrillic, or Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1251" if b"cyrillic" in data.lower() else "cp1252", errors="replace")


def broken(text: str, cause: str) -> str:
    """Add the text of the line to the parser's message, which gives only its number."""
    place = re.search(r"\(at line (\d+), column (\d+)\)$", cause)
    if not place:
        return _("This is not valid TOML: %(cause)s.") % {"cause": shortened(cause, 3 * QUOTED)}
    line = text.split("\n")[int(place[1]) - 1]
    return _("This is not valid TOML near “%(text)s”: %(cause)s.") % {
        "text": shortened(line[max(int(place[2]) - QUOTED // 2, 0) :].strip()),
        "cause": f"{shortened(cause[: place.start()].strip(), 2 * QUOTED)} {place[0]}",
    }


def shortened(text: str, most: int = QUOTED) -> str:
    shown = "".join(char if char.isprintable() else " " for char in text[:most])
    return shown + "…" * (len(text) > most)


def folded(word: str) -> str:
    """The same for any letter case, and for `with-wounded`, `With wounded` and `with_wounded`."""
    if len(word) > LONGEST_WORD:
        return word  # it can match nothing, and normalising a megabyte takes seconds
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", word).strip().casefold())


@dataclass(frozen=True)
class TomlValue:
    """A value, and where in the file it stands. The value of a key that was left out is None."""

    value: Any
    place: str = ""

    @property
    def given(self) -> bool:
        return self.value is not None

    def otherwise(self, default: object) -> "TomlValue":
        return self if self.given else TomlValue(default, self.place)

    def wrong(self, cause: str) -> Unreadable:
        if not self.given:
            return Unreadable(_("%(place)s is missing.") % {"place": self.place})
        if isinstance(self.value, dict):
            return Unreadable(f"{self.place}: {cause}")
        try:
            value = json.dumps(self.value, ensure_ascii=False, default=str)
        except ValueError:  # a number with too many digits to print
            value = "…"
        return Unreadable(f"{self.place} = {shortened(value)}: {cause}")

    @contextmanager
    def by_the_rules(self) -> Iterator[None]:
        """Turn a `RuleError` into a refusal that names this entry."""
        try:
            yield
        except RuleError as error:
            raise self.wrong(shortened(explain(error), 5 * QUOTED)) from error

    def child(self, key: str, value: object) -> "TomlValue":
        return TomlValue(value, f"{self.place}.{shortened(key)}".removeprefix("."))

    def pairs(self) -> Iterator[tuple["TomlValue", "TomlValue"]]:
        """A table's keys, each with its value. Lazy, so a huge table is refused early."""
        if not isinstance(self.value, dict):
            raise self.wrong(_("This should be a table of keys and values."))
        for key, value in self.value.items():
            entry = self.child(key, value)
            yield Key(key, entry.place), entry

    def table(self, keys: Iterable[str]) -> dict[str, "TomlValue"]:
        """An entry for each of `keys`, whether given or not. Any other key is refused."""
        entries = {key: self.child(key, None) for key in keys}
        for key, entry in self.pairs():
            known = key.one_of(entries)
            if entries[known].given:
                raise key.wrong(_("This is given twice."))
            entries[known] = entry
        return entries

    def items(self, most: int) -> list["TomlValue"]:
        if not isinstance(self.value, list):
            raise self.wrong(_("This should be a list in square brackets."))
        items = self.at_most(most).value
        return [TomlValue(item, f"{self.place}[{n}]") for n, item in enumerate(items, start=1)]

    def at_most(self, most: int) -> "TomlValue":
        """Refuse a list or a table with more than `most` entries."""
        if isinstance(self.value, list | dict) and len(self.value) > most:
            raise self.too_many(len(self.value), most)
        return self

    def too_many(self, count: int, most: int) -> Unreadable:
        return self.wrong(
            _("Too many: %(count)s, and the limit is %(most)s.") % {"count": count, "most": most}
        )

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.wrong(_("This should be text in quotes."))
        return self.value.strip()

    def one_of(self, words: Iterable[Word]) -> Word:
        text, words = self.text(), list(words)
        if text in words:
            return words[words.index(text)]
        spellings = {folded(word): word for word in words}
        if folded(text) in spellings:
            return spellings[folded(text)]
        if close := get_close_matches(folded(text)[:QUOTED], spellings, n=1):
            guess = spellings[close[0]]
            raise self.wrong(_("This is unknown. Did you mean “%(guess)s”?") % {"guess": guess})
        choices = shortened(", ".join(words), 5 * QUOTED)
        raise self.wrong(_("This is unknown. The choices are: %(all)s.") % {"all": choices})

    def number(self, least: int, most: int) -> int:
        number = read_whole_number(self.value) if isinstance(self.value, str) else self.value
        if type(number) is not int or not least <= number <= most:
            raise self.wrong(
                _("This should be a whole number from %(least)s to %(most)s.")
                % {"least": least, "most": most}
            )
        return number

    def truth(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.wrong(_("This should be true or false."))
        return self.value


class Key(TomlValue):
    """A table's key. A refusal does not quote it, as it is already part of the place."""

    def wrong(self, cause: str) -> Unreadable:
        return Unreadable(f"{self.place}: {cause}")
