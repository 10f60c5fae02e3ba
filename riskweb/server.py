"""The production server: Uvicorn, in this one process."""

import errno
import gc
import os
import signal
import socket
import sys
import threading
from contextlib import suppress

import uvicorn
from django.db import connections
from django.utils.translation import gettext as _

from battles.errors import Refusal

CONNECTIONS = 16_384  # a phone holds a stream, and often one more connection
SECONDS_TO_FINISH = 1
SECONDS_TO_EXIT = 1.5


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        from riskweb.asgi import application

        application.streams.stop()  # or Uvicorn would wait for the phones to leave
        # Python waits for threads, and one may be in a long export. Its transaction is undone.
        last_resort = threading.Timer(SECONDS_TO_EXIT, os._exit, [0])
        last_resort.daemon = True
        last_resort.start()
        await super().shutdown(sockets)


def free_address(host: str, port: int) -> str:
    """The numeric address for `host`, if we can listen there."""
    names = {"host": host, "port": port}
    try:
        found = socket.getaddrinfo(host.strip("[]") or "0.0.0.0", port, type=socket.SOCK_STREAM)
        family, *_kind, address = min(found)  # IPv4 if there is a choice
        socket.create_server(address, family=family).close()
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            message = _(
                "Port %(port)s is already in use, perhaps by another Riskweb. "
                "Stop that program, or choose another port with --port."
            )
        elif code == errno.EACCES:
            message = _("Port %(port)s is not allowed to this user. Choose another with --port.")
        else:
            message = _("“%(host)s” is not an address of this computer. Check --host.")
        raise Refusal(message % names) from error
    return str(address[0])


def run(host: str, port: int) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    free_address(host, port)  # again, as migrating may have taken a while
    connections.close_all()  # this thread has no more use for them
    _allow_many_connections()
    config = uvicorn.Config(
        "riskweb.asgi:application",
        host="" if host == "::" else host,  # asyncio would take "::" for IPv6 alone
        port=port,
        backlog=CONNECTIONS,
        ws="none",
        lifespan="on",
        proxy_headers=False,  # our middleware reads them, if there is a proxy
        server_header=False,
        access_log=False,  # addresses are secrets
        log_config=None,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=SECONDS_TO_FINISH,
    )
    config.load()
    _tune_python()
    # Once it has stopped, Uvicorn raises the signal again. Either kind is an ordinary exit.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        Server(config).run()


def _tune_python() -> None:
    gc.freeze()  # or each full collection would walk through all of Django again
    # A thread waits this long for its turn after every value that it reads from SQLite, if
    # another is busy with an export. Python's default of 5 ms would make a roll take seconds.
    sys.setswitchinterval(0.0005)


def _allow_many_connections() -> None:
    """macOS allows a process 256 open files unless it asks for more, and at most 10,240."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in CONNECTIONS, 10_240, hard:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                break
