"""A link's short code, which is typed where the link cannot be opened.

A code is a hash of the link's secret and is stored nowhere. So it is replaced with the link, a
restore treats the two alike, and no export can hold it.
"""

import hashlib

from django.utils.crypto import constant_time_compare

from battles.formats.codes import write_code
from battles.models import Faction, General


def code(owner: Faction | General) -> str:
    return _code_of(owner.secret)


def owner_of(code: str) -> Faction | General | None:
    for model in (Faction, General):
        for secret in model.objects.values_list("secret", flat=True):
            if constant_time_compare(_code_of(secret), code):
                return model.objects.filter(secret=secret).first()
    return None


def _code_of(secret: str) -> str:
    """Never change this: its results are on printed cards."""
    return write_code(int.from_bytes(hashlib.sha256(f"code {secret}".encode()).digest()[:12]))
