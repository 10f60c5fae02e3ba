import asyncio
import threading

from riskweb import threads


def overlap(*, seconds):
    """Whether a second request begins while the first, which takes up to `seconds`, is at work."""
    second_began, seen = threading.Event(), []

    async def receive():
        return {"type": "http.request", "body": b""}

    async def send(message):
        pass

    def wsgi(environ, start_response):
        if environ["PATH_INFO"] == "/first":
            seen.append(second_began.wait(seconds))
        else:
            second_began.set()
        start_response("200 OK", [])
        return [b""]

    async def ask():
        answer = threads.Threads(wsgi, 4, asyncio.Lock())
        scope = {"type": "http", "method": "GET", "query_string": b"", "http_version": "1.1"}
        paths = "/first", "/second"
        await asyncio.gather(*(answer({**scope, "path": path}, receive, send) for path in paths))

    asyncio.run(ask())
    assert second_began.is_set()
    return seen[0]


def test_quick_requests_take_turns(monkeypatch):
    monkeypatch.setattr(threads, "SECONDS_FOR_A_TURN", 60)
    assert not overlap(seconds=0.1)


def test_a_slow_request_holds_up_no_other():
    assert overlap(seconds=10)
