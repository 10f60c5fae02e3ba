"""A thread that acts on deadlines as they fall due, whether or not any phone is asking."""

import threading
from collections.abc import Callable
from datetime import timedelta
from functools import partial

from django.utils import timezone

from battles.services.campaign.deadlines import deadlines_before, keep_time
from riskweb.backup_thread import start_backups
from riskweb.health import surviving_faults

BETWEEN_LOOKS = timedelta(seconds=1)


class Timekeeper(threading.Thread):
    def __init__(self, after_acting: Callable[[], None]) -> None:
        super().__init__(name="timekeeper", daemon=True)
        self.after_acting = after_acting
        self.stopped = threading.Event()

    def run(self) -> None:
        start_backups(until=self.stopped)
        wait = timedelta()
        while not self.stopped.wait(wait.total_seconds()):
            now = timezone.now()
            wait = BETWEEN_LOOKS
            for deadline, campaign in surviving_faults(partial(deadlines_before, now + wait)) or []:
                if deadline > now:
                    wait = min(wait, deadline - now)
                elif surviving_faults(partial(keep_time, campaign=campaign)):
                    self.after_acting()

    def stop(self) -> None:
        self.stopped.set()
