"""The address that goes into links, cards and QR codes.

The host's choice is kept in a file, not in the database: it belongs to this computer, so it must
not travel with a backup or reach another server.
"""

from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings

from battles.services.hosting.network import served_interfaces


class Site(NamedTuple):
    root: str  # such as http://192.168.1.20:8000
    reachable: bool = True  # False if only this computer can open it
    lost_choice: str = ""  # the address that the host chose, if this server no longer has it


def chosen_address() -> str:
    """Empty unless the host has chosen one."""
    try:
        return _file().read_text(encoding="ascii", errors="ignore").strip()
    except FileNotFoundError:
        return ""


def choose_address(*, address: str) -> None:
    """An empty address leaves the choice to Riskweb again."""
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    _file().write_text(address, encoding="ascii")


def site_for(browsed: str) -> Site:
    """Where phones find the server that somebody has open at `browsed`.

    It is the first that there is of: the public address, the host's choice, `browsed` itself
    unless that is localhost, and this computer's likeliest address.
    """
    if settings.PUBLIC_URL:
        return Site(settings.PUBLIC_URL)
    parts, choice = urlsplit(browsed), chosen_address()
    served = [each.address for each in served_interfaces()]
    is_local = _is_localhost(parts.hostname or "")
    lost = "" if choice in served else choice
    if choice in served:
        host = choice
    elif is_local and served:
        host = served[0]
    else:
        return Site(f"{parts.scheme}://{parts.netloc}", not is_local, lost)
    port = parts.netloc.rpartition("]")[2].partition(":")[2]
    return Site(f"{parts.scheme}://{host}:{port}".removesuffix(":"), True, lost)


def _is_localhost(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def _file() -> Path:
    return settings.DATA_DIR / "address-for-phones"
