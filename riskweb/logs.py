"""Errors go to stderr without secrets: a table's address and a faction's link are their keys."""

import copy
import logging
import re

from django.http import HttpRequest

# A key may also turn up in an exception's text, with no request to compare it with.
LIKE_A_KEY = re.compile(r"[0-9a-f]{20,}|(?<=/join/)[^/\s<]+", re.IGNORECASE)
SHORTEST_SECRET = 12
HIDDEN = "[hidden]"


class Discreet(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        request = getattr(record, "request", None)
        if not isinstance(request, HttpRequest):
            return LIKE_A_KEY.sub(HIDDEN, super().format(record))

        from riskweb.error_pages import is_outage  # logging is set up before the models are

        record = copy.copy(record)
        match = request.resolver_match
        route = f"/{match.route}" if match else "(before any page)"
        status = getattr(record, "status_code", "")
        record.msg, record.args = f"{status} for {request.method} {route}", None
        error = record.exc_info[1] if record.exc_info else None
        if error and (is_outage(error) or status == 400):
            # No fault in the code, so a traceback would only bury the cause.
            record.msg += ": " + " ".join(str(error).split())
            record.exc_info = record.exc_text = None
        text = super().format(record)
        for part in request.path.split("/"):
            if len(part) >= SHORTEST_SECRET and part not in route:
                text = text.replace(part, HIDDEN)
        return LIKE_A_KEY.sub(HIDDEN, text)
