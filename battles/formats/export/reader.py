"""Reading an export of any length. Only its shape is checked here; `checks` applies the rules."""

import codecs
import json
import mmap
import re
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import IO, TypeVar

import msgspec
from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.export import file as shape
from battles.formats.export.file import DayPart, Export, JournalPart, NotePart, Present, damaged
from battles.formats.files import MEGABYTE

T = TypeVar("T")

OPENING_OF_VERSION_2 = re.compile(
    rf'\s*{{\s*"format"\s*:\s*"{shape.FORMAT}"\s*,\s*"version"\s*:\s*2\s*,'
)


class Header(msgspec.Struct):
    format: str = ""
    version: int = 0


class History(msgspec.Struct):
    """Where each item lies in the file, not yet decoded."""

    days: list[msgspec.Raw]
    journal: list[msgspec.Raw]
    notes: list[msgspec.Raw]


def read_export(file: IO[bytes]) -> Export:
    try:
        data = _mapped_as_utf_8(file)
        header = msgspec.json.decode(data, type=Header)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise Unreadable(
            _("This is not a whole Riskweb export: %(cause)s.") % {"cause": error}
        ) from error
    if header.format != shape.FORMAT:
        raise Unreadable(_("This is not a Riskweb campaign export."))
    if header.version not in shape.VERSIONS:
        message = _("This export has format version %(found)s, and this Riskweb reads %(known)s.")
        known = ", ".join(map(str, shape.VERSIONS))
        raise Unreadable(message % {"found": header.version, "known": known})
    present, history = _decode(data, Present), _decode(data, History)
    return Export(
        present,
        _each(history.days, DayPart, "days"),
        _each(history.journal, JournalPart, "journal"),
        _each(history.notes, NotePart, "notes"),
        _decode(data, dict[str, msgspec.Raw]),
    )


def read_list(export: Export, key: str, part: type[T]) -> Iterator[T]:
    """One of the lists that an export may leave out."""
    items = export.keys.get(key, msgspec.Raw(b"[]"))
    return _each(_decode(items, list[msgspec.Raw], f"$.{key}"), part, key)


def _mapped_as_utf_8(file: IO[bytes]) -> memoryview:
    """A copy on disk, which the system pages in as it is read. PowerShell's `>` writes UTF-16."""
    chunk = file.read(MEGABYTE)
    decoder = codecs.getincrementaldecoder(json.detect_encoding(chunk))()
    with TemporaryFile() as copy:
        text = decoder.decode(chunk)
        is_limited = not OPENING_OF_VERSION_2.match(text)
        while chunk:
            copy.write(text.encode())
            if is_limited and copy.tell() > shape.MAX_BYTES + 1:  # PowerShell adds a CR
                message = _("This file is larger than %(most)s MB.")
                raise Unreadable(message % {"most": shape.MAX_MEGABYTES})
            chunk = file.read(MEGABYTE)
            text = decoder.decode(chunk, final=not chunk)
        copy.write(b" ")  # an empty file cannot be mapped
        copy.flush()
        return memoryview(mmap.mmap(copy.fileno(), 0, access=mmap.ACCESS_READ))


def _each(items: list[msgspec.Raw], part: type[T], key: str) -> Iterator[T]:
    return (_decode(item, part, f"$.{key}[{number}]") for number, item in enumerate(items))


def _decode(data: memoryview | msgspec.Raw, part: type[T], place: str = "$") -> T:
    try:
        return msgspec.json.decode(data, type=part)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        cause, _at, path = str(error).partition(" - at `$")
        raise damaged(f"{cause} - at `{place}{path or '`'}") from error
