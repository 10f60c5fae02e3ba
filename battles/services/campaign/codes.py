"""A faction's short code, which is typed where its link cannot be opened.

A code is a hash of the link's secret and is stored nowhere. So it is replaced with the link, a
restore treats the two alike, and no export can hold it.
"""

import hashlib

from django.utils.crypto import constant_time_compare

from battles.formats.codes import write_code
from battles.models import Faction


def code(faction: Faction) -> str:
    return _code_of(faction.secret)


def faction_with(code: str) -> Faction | None:
    for secret in Faction.objects.values_list("secret", flat=True):
        if constant_time_compare(_code_of(secret), code):
            return Faction.objects.filter(secret=secret).first()
    return None


def _code_of(secret: str) -> str:
    """Never change this: its results are on printed cards."""
    return write_code(int.from_bytes(hashlib.sha256(f"code {secret}".encode()).digest()[:12]))
