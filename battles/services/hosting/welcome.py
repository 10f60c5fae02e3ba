"""The single-use link that signs the host in, in the browser that `riskweb serve` opens.

Its token is only in this process's memory, so it reaches no disk and no other server.
"""

import secrets
import time

SECONDS_TO_LIVE = 120

_expiries: dict[str, float] = {}


def issue_token() -> str:
    token = secrets.token_hex(32)
    # Not the monotonic clock, which stops while a laptop sleeps.
    _expiries[token] = time.time() + SECONDS_TO_LIVE
    return token


def redeem(token: str) -> bool:
    """True at most once for a token, even if two requests come at the same moment."""
    return time.time() < _expiries.pop(token, 0)
