"""`log.json`, a dice table's log. docs/sealed-dice.md describes it."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from typing import IO, Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.files import MEGABYTE
from battles.rules.dice.audit import Link, Log
from battles.rules.dice.log import Event

FORMAT = "riskweb-dice-log"
VERSION = 1
MAX_MEGABYTES = 100  # above the largest log that a table can hold
LARGEST_NUMBER = 10**9
LONGEST_TEXT = 1000

hints_of = cache(get_type_hints)
SHAPES = {kind: shape for shape in get_args(Event) for kind in get_args(hints_of(shape)["kind"])}


def write_log(seal: str, links: Iterable[Link], last_hash: str) -> Iterator[str]:
    """One entry a line, so that it can be read, and sent before it has all been fetched."""
    head = {"format": FORMAT, "version": VERSION, "seal": seal, "last_hash": last_hash}
    yield json.dumps(head).removesuffix("}") + ', "entries": ['
    for place, (event, digest) in enumerate(links):
        entry = {name: dict(event)[name] for name in hints_of(SHAPES[event["kind"]])}
        yield (",\n" if place else "\n") + json.dumps(entry | {"hash": digest}, ensure_ascii=False)
    yield "\n]}\n"


def read_log(file: IO[bytes], *, megabytes: int = MAX_MEGABYTES) -> Log:
    """Only the log's shape is checked here. Whether it is true is for `audit` to say."""
    data = _load(file, megabytes)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Unreadable(_("This is not a Riskweb dice log. Download log.json from the table."))
    _check(data.get("version"), int, "version")
    if data["version"] != VERSION:
        message = _("This log has format version %(found)s, and this Riskweb reads %(known)s.")
        raise Unreadable(message % {"found": data["version"], "known": VERSION})
    for name, shape in {"seal": str, "last_hash": str, "entries": list[dict[str, Any]]}.items():
        _check(data.get(name), shape, name)
    links = [_link(entry, f"entries[{place}]") for place, entry in enumerate(data["entries"])]
    return Log(data["seal"], links, data["last_hash"])


def _load(file: IO[bytes], megabytes: int) -> object:
    limit = megabytes * MEGABYTE
    content = file.read(limit + 1)
    if len(content) > limit:
        raise Unreadable(_("This log is larger than %(most)s MB.") % {"most": megabytes})
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        message = _("This is not a whole Riskweb dice log: the JSON breaks at line %(line)s.")
        raise Unreadable(message % {"line": error.lineno}) from error
    except (ValueError, RecursionError) as error:
        raise Unreadable(_("This is not a Riskweb dice log: it is not JSON text.")) from error


def _link(entry: Any, place: str) -> Link:
    digest, kind = entry.pop("hash", None), entry.get("kind")
    if not isinstance(kind, str) or kind not in SHAPES:
        raise _misshapen(f"{place}.kind")
    _check(digest, str, f"{place}.hash")
    _check(entry, SHAPES[kind], place)
    return Link(entry, digest)


def _check(value: Any, shape: Any, place: str) -> None:
    if not _fits(value, shape):
        raise _misshapen(place)
    if is_typeddict(shape):
        for name, inner in hints_of(shape).items():
            _check(value.get(name), inner, f"{place}.{name}")
        for name in value.keys() - hints_of(shape).keys():
            raise _misshapen(f"{place}.{json.dumps(name[:20])}")
    elif get_origin(shape) is list:
        [inner] = get_args(shape)
        for index, item in enumerate(value):
            _check(item, inner, f"{place}[{index}]")


def _fits(value: Any, shape: Any) -> bool:
    if shape is int:
        return type(value) is int and abs(value) <= LARGEST_NUMBER
    if shape is str:
        return type(value) is str and len(value) <= LONGEST_TEXT and not _has_surrogate(value)
    if get_origin(shape) is Literal:
        return value in get_args(shape)
    return type(value) is (dict if is_typeddict(shape) else get_origin(shape) or shape)


def _has_surrogate(text: str) -> bool:
    return not text.isascii() and any("\ud800" <= char <= "\udfff" for char in text)


def _misshapen(place: str) -> Unreadable:
    message = _("This log is damaged: %(place)s is missing, or is not what belongs there.")
    return Unreadable(message % {"place": place})
