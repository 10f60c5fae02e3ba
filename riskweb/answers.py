"""Answering one request, with as little of Django as will do."""

from contextlib import closing
from hashlib import sha256
from http import HTTPStatus
from io import BytesIO
from typing import Any, NamedTuple
from wsgiref.types import WSGIEnvironment

from django.core.cache import cache
from django.core.handlers.wsgi import WSGIRequest
from django.utils.translation import get_language_from_request

from battles.polls import Pulse, pulse_of
from riskweb.middleware import HEADERS
from riskweb.wsgi import application

SHARED_SECONDS = 3
TELLING_HEADERS = "HTTP_ACCEPT_ENCODING", "HTTP_HOST", "HTTP_X_FORWARDED_PROTO"


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes = b""

    @classmethod
    def empty(cls, status: HTTPStatus) -> "Reply":
        return cls(status, list(HEADERS.items()))


def answer(environ: WSGIEnvironment) -> Reply:
    from_a_page = environ["REQUEST_METHOD"] == "GET" and "HTTP_HX_REQUEST" in environ
    if from_a_page and (pulse := pulse_of(request := WSGIRequest(environ))):
        return Reply.empty(HTTPStatus.NO_CONTENT) if pulse.seen else _shared(request, pulse)
    return _from_django(environ)


def _shared(request: WSGIRequest, pulse: Pulse) -> Reply:
    """A reply that holds a CSRF token also sets a cookie, and stays with its own phone."""
    question = (
        request.get_full_path(),
        pulse.revision,
        get_language_from_request(request),
        *map(request.environ.get, TELLING_HEADERS),
    )
    key = sha256(ascii(question).encode()).hexdigest()
    reply: Reply | None = cache.get(key)
    if not reply:
        reply = _from_django(request.environ)
        if reply.status == HTTPStatus.OK and "Set-Cookie" not in dict(reply.headers):
            cache.set(key, reply, SHARED_SECONDS)
    return reply


def _from_django(environ: WSGIEnvironment) -> Reply:
    body, head = BytesIO(), []

    def start_response(status: str, headers: list[tuple[str, str]], _: object = None) -> Any:
        head.append((int(status[:3]), [(name, value.strip()) for name, value in headers]))
        return body.write

    with closing(application(environ, start_response)) as response:
        body.writelines(response)
    return Reply(*head[0], body.getvalue())
