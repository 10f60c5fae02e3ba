"""The production server: Granian, with one worker process."""

import errno
import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
from contextlib import suppress
from typing import Any

import django
from django.db import connections
from django.utils.translation import gettext as _
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from battles.errors import Refusal

CONNECTIONS = 8192  # a browser keeps several open, and those over this number wait
SECONDS_TO_FINISH = 2


def free_address(host: str, port: int) -> str:
    """The numeric address for `host`, if we can listen there.

    Granian would share a port with another Granian in silence, so it cannot be left to tell.
    """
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
    connections.close_all()  # the worker must not inherit them
    server = Granian(
        "riskweb.gateway",
        address=host,
        port=port,
        interface=Interfaces.RSGI,
        http=HTTPModes.http1,
        websockets=False,
        backlog=CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=SECONDS_TO_FINISH,
        log_level=LogLevels.error,
        log_dictconfig={"handlers": {}, "loggers": {}},
    )
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
            wanted = CONNECTIONS if hard == resource.RLIM_INFINITY else min(CONNECTIONS, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
        # Granian takes a closed terminal for an order to reload, and would run on unseen.
        on_hangup = signal.getsignal(signal.SIGHUP)
        server.on_startup(lambda: signal.signal(signal.SIGHUP, on_hangup))
    server.serve(target_loader=_load_in_worker, wrap_loader=False)


def _load_in_worker() -> Any:
    django.setup()  # a worker that is spawned, not forked, starts with nothing loaded
    from riskweb.gateway import Gateway

    threading.Thread(target=_die_with_parent, daemon=True).start()
    gateway = Gateway()
    gc.freeze()  # or each full collection would walk through all of Django again
    return gateway


def _die_with_parent() -> None:
    """After a `kill -9`, a worker left behind would hold the port against the next start."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
