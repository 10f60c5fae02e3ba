import argparse
import threading
import webbrowser
from typing import Any

import segno
from django.conf import settings
from django.core.management import CommandParser
from django.db import connection
from django.urls import reverse
from django.utils.translation import gettext as _

from battles.management.base import RiskwebCommand
from battles.services.hosting import accounts, address, database, desktop, network, welcome
from riskweb import server

BLACK_ON_WHITE, PLAIN = "\x1b[30;107m", "\x1b[0m"


def port_number(text: str) -> int:
    if not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError(_("a port is a number from 1 to 65535"))
    return int(text)


class Command(RiskwebCommand):
    help = "Run the server, and show the address for phones."

    def add_arguments(self, parser: CommandParser) -> None:
        host = "127.0.0.1" if settings.PUBLIC_URL else "0.0.0.0"
        parser.add_argument("--host", default=host, help="default: %(default)s")
        parser.add_argument("--port", type=port_number, default=8000, help="default: %(default)s")
        parser.add_argument(
            "--no-browser",
            action="store_true",
            default=settings.NO_BROWSER,
            help="do not open the game master's desk in this computer's browser",
        )

    def handle(self, *args: Any, host: str, port: int, no_browser: bool, **options: Any) -> None:
        # The port comes first: a start that is going to fail must not use up the first password.
        host = server.free_address(host, port)
        database.prepare()
        str(settings.SECRET_KEY)  # made on first use, which should not be a player's request
        if connection.vendor != "sqlite" and not settings.GIVEN_SECRET_KEY:
            self.stderr.write(
                _("If other servers share this database, give all the same RISKWEB_SECRET_KEY.")
            )
        network.note_listening_on(host)
        at_a_desktop = self.stdout.isatty() and desktop.has_desktop()
        opens_browser = at_a_desktop and not no_browser and not settings.PUBLIC_URL
        password = accounts.create_first_gm()
        self.greet(addresses(host, port), password=password, opens_browser=opens_browser)
        if opens_browser:
            threading.Thread(target=open_the_desk, args=[host, port], daemon=True).start()
        server.run(host, port)

    def greet(self, urls: list[str], *, password: str | None, opens_browser: bool) -> None:
        """From the QR code down, this fits a terminal of 24 lines."""
        first, *others = urls
        lines = []
        if connection.vendor == "sqlite":
            lines += [_("Games are kept in %(file)s") % {"file": connection.settings_dict["NAME"]}]
        chosen = "" if settings.PUBLIC_URL else address.chosen_address()
        if chosen and f"//{chosen}:" not in first:
            lost = _("The address that was chosen for phones, %(old)s, is no longer this server’s.")
            lines += [lost % {"old": chosen}]
        lines += [self.qr_code(first), _("Riskweb is at %(address)s") % {"address": first}]
        if others:
            lines += [_("If phones cannot open it, try %(others)s") % {"others": " ".join(others)}]
        if first.startswith(("http://127.", "http://[::1]")):
            lines += [_("Only this computer can open that address; phones cannot.")]
        lines += [_("The game master signs in at %(address)s") % {"address": f"{first}admin/"}]
        if password:
            lines += [
                "  " + _("Name: %(name)s") % {"name": accounts.FIRST_GM},
                "  " + _("Password: %(password)s") % {"password": password},
            ]
        if password and opens_browser:
            lines += ["  " + _("Your browser will open, and you can choose your own there.")]
        elif password:
            lines += ["  " + _("Write it down: it is shown only this once.")]
        elif opens_browser:
            lines += ["  " + _("Your browser will open, and sign you in.")]
        else:
            lines += ["  " + _("For a new password, run: riskweb reset-password")]
        self.stdout.write("\n".join([*lines, _("Press Ctrl-C to stop.")]))
        self.stdout.flush()

    def qr_code(self, url: str) -> str:
        """Two rows of the code to a line. Cameras want dark on light, whatever the theme."""
        rows = [list(row) for row in segno.make(url, micro=False).matrix_iter(border=3)]
        rows.append([0] * len(rows))
        coloured = self.style.SUCCESS("") != ""
        blocks = " ▄▀█" if coloured else "█▀▄ "
        lines = (
            "".join(blocks[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
            for upper, lower in zip(rows[::2], rows[1::2], strict=True)
        )
        return "\n".join(f"{BLACK_ON_WHITE}{line}{PLAIN}" if coloured else line for line in lines)


def addresses(host: str, port: int) -> list[str]:
    """Those for phones: the one that the host chose, and then the likeliest, first."""
    if settings.PUBLIC_URL:
        return [f"{settings.PUBLIC_URL}/"]
    chosen = address.chosen_address()
    hosts = [each.address for each in network.served_interfaces()] or [own_address(host)]
    hosts.sort(key=lambda each: each != chosen)
    return [f"http://{authority(each, port)}/" for each in hosts]


def open_the_desk(host: str, port: int) -> None:
    here = authority(own_address(host), port)
    desktop.wait_for_server(here)
    webbrowser.open(f"http://{here}{reverse('welcome', args=[welcome.issue_token()])}")


def own_address(host: str) -> str:
    """Where this computer reaches a server that listens on `host`."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)


def authority(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
