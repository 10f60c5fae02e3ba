"""Bytes to text: UTF-8, UTF-16, Windows-1251 or Windows-1252.

chardet is trained on prose, and a map is marks and a few names. It takes one Windows code page for
the other in about one short sheet of fifteen, and often mistakes the byte order of Russian in
UTF-16. So it is offered only the likelier of each pair.
"""

import re

import chardet
from django.utils.translation import gettext as _

from battles.errors import Unreadable

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
SPANISH_ACCENT = re.compile(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]")
RUSSIAN_WORD = re.compile(rb"(?<![A-Za-z\xc0-\xff])[\xc0-\xff]+(?![A-Za-z\xc0-\xff])")


def decode(data: bytes) -> str:
    """A damaged byte becomes U+FFFD, to be refused once its cell is known."""
    other = unmarked_encoding(data)
    found = chardet.detect(data, include_encodings=[*UNICODE, other], no_match_encoding=other)
    if not found["encoding"] and not other.startswith("utf-16"):
        raise not_a_sheet()
    # Old Windows programs end a file with U+001A.
    return data.decode(found["encoding"] or other, errors="replace").rstrip("\x1a")


def unmarked_encoding(data: bytes) -> str:
    """What a file is in, if it is not UTF-8 and has no byte-order mark."""
    # In UTF-16 the high byte of a Latin letter is 0, and of a Cyrillic one 4.
    for encoding, high in ("utf-16-le", data[1::2]), ("utf-16-be", data[::2]):
        if high.count(0) + high.count(4) > len(high) / 2:
            return encoding
    russian = len(RUSSIAN_WORD.findall(data)) > len(SPANISH_ACCENT.findall(data))
    return "cp1251" if russian else "cp1252"


def not_a_sheet() -> Unreadable:
    return Unreadable(_("This is not a CSV or xlsx file. Save the sheet as one of those."))
