"""`log.json`, a dice table's log. docs/sealed-dice.md describes it."""

import json
from collections.abc import Iterable, Iterator
from typing import IO, Any, get_args

import msgspec
from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.files import MEGABYTE
from battles.rules.dice.audit import Link, Log
from battles.rules.dice.log import Event, edition_of, is_fight, version_needed
from battles.rules.dice.roll import ALLOWED, Options

FORMAT = "riskweb-dice-log"
VERSION = 2  # the newest; a log is written in the oldest version that can hold it
MAX_MEGABYTES = 100  # above the largest log that a table can hold

SHAPES = {
    kind: shape for shape in get_args(Event) for kind in get_args(shape.__annotations__["kind"])
}


class LogHeader(msgspec.Struct):
    version: int


class LogBody(msgspec.Struct):
    seal: str
    last_hash: str
    entries: list[dict[str, Any]]


class Envelope(msgspec.Struct):
    """What every entry has."""

    kind: str
    hash: str


def write_log(seal: str, links: Iterable[Link], last_hash: str, version: int = 1) -> Iterator[str]:
    """One entry a line, so that a person can read it and a server need not hold it all."""
    head = {"format": FORMAT, "version": version, "seal": seal, "last_hash": last_hash}
    yield json.dumps(head).removesuffix("}") + ', "entries": ['
    for place, (event, digest) in enumerate(links):
        values, keys = dict(event), SHAPES[event["kind"]].__annotations__
        entry = {key: values[key] for key in keys if key in values} | {"hash": digest}
        yield (",\n" if place else "\n") + json.dumps(entry, ensure_ascii=False)
    yield "\n]}\n"


def read_log(file: IO[bytes], *, megabytes: int = MAX_MEGABYTES) -> Log:
    """Only the log's shape is checked here. Whether it is true is for `audit` to say."""
    data = _load(file, megabytes)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Unreadable(_("This is not a Riskweb dice log. Download log.json from the table."))
    version = _typed(data, LogHeader).version
    if not 1 <= version <= VERSION:
        message = _("This log has format version %(found)s, and this Riskweb reads %(known)s.")
        raise Unreadable(message % {"found": str(version)[:20], "known": f"1–{VERSION}"})
    body = _typed(data, LogBody)
    links = [_link(entry, f"entries[{place}]") for place, entry in enumerate(body.entries)]
    if any(version_needed(link.event) > version for link in links):
        raise _misshapen("version")
    _check_text(body.seal, "seal")
    return Log(body.seal, links, body.last_hash)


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


def _link(entry: dict[str, Any], place: str) -> Link:
    envelope = _typed(entry, Envelope, place)
    if envelope.kind not in SHAPES:
        raise _misshapen(f"{place}.kind")
    del entry["hash"]
    event = _typed(entry, SHAPES[envelope.kind], place)
    for key, value in entry.items():
        if key not in event or event[key] != value:  # msgspec drops the keys that it does not know
            raise _misshapen(f"{place}.{json.dumps(key[:20])[1:-1]}")
        _check_text(value, f"{place}.{key}")
    if is_fight(event):
        _check_options(event["options"], f"{place}.options")
    return Link(event, envelope.hash)


def _check_options(stated: dict[str, Any], place: str) -> None:
    options = _typed(stated, Options, place)
    if edition_of(options) != stated or any(stated[name] not in ALLOWED[name] for name in stated):
        raise _misshapen(place)


def _check_text(value: object, place: str) -> None:
    """JSON can spell half of a surrogate pair, which has no UTF-8 form to hash."""
    try:
        msgspec.json.encode(value)
    except (UnicodeEncodeError, RecursionError) as error:
        raise _misshapen(place) from error


def _typed(value: object, shape: Any, place: str = "") -> Any:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        cause, _at, path = str(error).partition(" - at `$")
        where = (place + path.removesuffix("`")).lstrip(".")
        raise _damaged(f"{where}: {cause}" if where else cause) from error
    except UnicodeEncodeError as error:
        raise _misshapen(place or "log") from error


def _damaged(cause: str) -> Unreadable:
    return Unreadable(_("This log is damaged: %(cause)s") % {"cause": ascii(cause[:200])[1:-1]})


def _misshapen(place: str) -> Unreadable:
    message = _("This log is damaged: %(place)s is missing, or is not what belongs there.")
    return Unreadable(message % {"place": place})
