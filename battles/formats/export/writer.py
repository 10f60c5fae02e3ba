"""Writing an export a piece at a time, so that a long history is never in memory at once."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping

import msgspec

from battles.formats.export.file import FORMAT, Present


def opening(present: Present, version: int) -> bytes:
    """The start of one JSON object, which `list_pieces` finishes."""
    parts = {"format": FORMAT, "version": version, **msgspec.structs.asdict(present)}
    return b"{" + b",".join(_encode(key) + b":" + _encode(part) for key, part in parts.items())


def list_pieces(lists: Mapping[str, Iterable[object]]) -> Iterator[bytes]:
    for key, items in lists.items():
        yield b"," + _encode(key) + b":["
        for number, item in enumerate(map(_encode, items)):
            if number:
                yield b","
            yield item
        yield b"]"
    yield b"}\n"


def _encode(value: object) -> bytes:
    """ASCII only, as Windows PowerShell 5 garbles any other letter that it redirects to a file."""
    data = msgspec.json.encode(value, order="deterministic")
    return data if data.isascii() else re.sub(rb"[\x80-\xff]+", _escaped, data)


def _escaped(letters: re.Match[bytes]) -> bytes:
    return json.dumps(letters[0].decode()).strip('"').encode()
