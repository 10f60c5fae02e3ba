"""Writing an export a piece at a time, so that a long history is never in memory at once."""

import json
import re
from collections.abc import Iterator

import msgspec

from battles.formats.export.file import FORMAT, Export


def export_pieces(export: Export, version: int) -> Iterator[bytes]:
    """Joined, the pieces are one JSON object."""
    opening = {"format": FORMAT, "version": version, **msgspec.structs.asdict(export.present)}
    yield b"{" + b",".join(_encode(key) + b":" + _encode(part) for key, part in opening.items())
    for key in "days", "journal", "notes":
        yield b"," + _encode(key) + b":["
        for number, item in enumerate(getattr(export, key)):
            yield (b"," if number else b"") + _encode(item)
        yield b"]"
    yield b"}\n"


def _encode(value: object) -> bytes:
    """ASCII only, as Windows PowerShell 5 garbles any other letter that it redirects to a file."""
    data = msgspec.json.encode(value, order="deterministic")
    return data if data.isascii() else re.sub(rb"[\x80-\xff]+", _escaped, data)


def _escaped(letters: re.Match[bytes]) -> bytes:
    return json.dumps(letters[0].decode()).strip('"').encode()
