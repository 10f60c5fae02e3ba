"""Bytes to text: UTF-8, UTF-16, Windows-1251 or Windows-1252."""

import codecs
import re

from django.utils.translation import gettext as _

from battles.errors import Unreadable

MARKS = {  # UTF-32's mark begins with UTF-16's, so it comes first
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
SAMPLE = 4096
CONTROL = re.compile("[\0-\x08\x0e-\x19]")
ACCENTED = re.compile(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]")
ALL_HIGH = re.compile(rb"(?<![A-Za-z\xc0-\xff])[\xc0-\xff]+(?![A-Za-z\xc0-\xff])")


def decode(data: bytes) -> str:
    """A damaged byte becomes U+FFFD, to be refused once its cell is known."""
    text = data.decode(guess_encoding(data), errors="replace")
    if len(CONTROL.findall(text[:SAMPLE])) > len(text[:SAMPLE]) // 100 + 1:
        raise not_a_sheet()
    return text.rstrip("\x1a")  # the end-of-file mark of old Windows programs


def guess_encoding(data: bytes) -> str:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding

    # In UTF-16 the high byte of a Latin letter is 0, and of a Cyrillic one 4.
    for encoding, high in ("utf-16-le", data[1:SAMPLE:2]), ("utf-16-be", data[:SAMPLE:2]):
        if high.count(0) + high.count(4) > len(high) / 2:
            return encoding

    as_utf8 = data.decode(errors="replace")
    beyond_ascii = len(as_utf8) - len(as_utf8.encode("ascii", errors="ignore"))
    if as_utf8.count("\ufffd") <= beyond_ascii / 2:
        return "utf-8"

    # Statistical detectors fail on a dozen words. But Spanish has its accents inside words of
    # plain letters, while a Russian word is high bytes from end to end.
    return "cp1251" if len(ALL_HIGH.findall(data)) > len(ACCENTED.findall(data)) else "cp1252"


def not_a_sheet() -> Unreadable:
    return Unreadable(_("This is not a CSV or xlsx file. Save the sheet as one of those."))
