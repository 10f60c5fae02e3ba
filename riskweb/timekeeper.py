"""A thread that acts on deadlines as they fall due, whether or not any phone is asking."""

import threading
from functools import partial

from battles.services.campaign.deadlines import due_campaigns, keep_time
from riskweb.backup_thread import start_backups
from riskweb.health import surviving_faults

SECONDS_BETWEEN_LOOKS = 0.25


class Timekeeper(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="timekeeper", daemon=True)
        self.stopped = threading.Event()

    def run(self) -> None:
        start_backups(until=self.stopped)
        while not self.stopped.wait(SECONDS_BETWEEN_LOOKS):
            for campaign in surviving_faults(due_campaigns) or []:
                surviving_faults(partial(keep_time, campaign=campaign))

    def stop(self) -> None:
        self.stopped.set()
