"""Automatic backups have a thread of their own, so a long one delays no request or deadline."""

import logging
import sqlite3
import threading

from battles.services.hosting import kept_backups
from riskweb.health import surviving_faults

SECONDS_BETWEEN_LOOKS = 2

logger = logging.getLogger(__name__)


def start_backups(*, until: threading.Event) -> None:
    def keep_backing_up() -> None:
        while not until.wait(SECONDS_BETWEEN_LOOKS):
            surviving_faults(back_up)

    def back_up() -> None:
        try:
            kept_backups.back_up_if_due()
        except (OSError, sqlite3.Error) as error:  # most likely a full disk, so do not press it
            logger.error("The automatic backup failed, and will be tried again: %s", error)
            until.wait(kept_backups.BETWEEN_AUTOMATIC.total_seconds())

    if kept_backups.are_possible():
        threading.Thread(target=keep_backing_up, name="backups", daemon=True).start()
