"""What `riskweb serve` needs to know before it opens the host's browser."""

import os
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

SECONDS_BETWEEN_TRIES = 0.1
SIGNS_OF_NO_DESKTOP = ["CI", "SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"]


def has_desktop() -> bool:
    """Whether there is a screen here on which a browser would be seen."""
    if any(os.environ.get(name) for name in SIGNS_OF_NO_DESKTOP):
        return False
    always_has_one = sys.platform in {"win32", "darwin"}
    return always_has_one or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def wait_for_server(authority: str) -> None:
    """Return once this process's server answers at `authority`, a host and port."""
    while True:
        with suppress(OSError, HTTPException), closing(HTTPConnection(authority)) as connection:
            connection.request("GET", "/healthz")
            connection.getresponse().read()
            return
        time.sleep(SECONDS_BETWEEN_TRIES)
