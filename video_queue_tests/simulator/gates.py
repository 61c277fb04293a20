"""Holding requests at a boundary, so that a test can kill or freeze a worker exactly there."""

import asyncio
import threading
from enum import StrEnum, auto


class Boundary(StrEnum):
    UPLOAD = auto()
    SUBMIT_BEFORE_CHARGE = auto()
    SUBMIT_AFTER_CHARGE = auto()
    POLL = auto()
    HISTORY = auto()
    MID_DOWNLOAD = auto()


class Gate:
    """Lets `skip` requests through, then holds up to `limit` of them until it is released."""

    def __init__(self, boundary, skip, limit):
        self.boundary = Boundary(boundary)
        self.held = 0
        self._skip, self._limit = skip, limit
        self._arrival = threading.Condition()
        self._released = self._drop = False

    def wait(self, count=1, timeout=60):
        """Return once `count` requests are held."""
        with self._arrival:
            if not self._arrival.wait_for(lambda: self.held >= count, timeout):
                raise TimeoutError(f"{self.held} of {count} requests reached {self.boundary}")

    def release(self, drop=False):
        """Held requests go on, even if their sender is dead. With `drop` they are cut off."""
        if not self._released:
            self._drop = drop
            self._released = True

    async def admits(self):
        if self._released or self.held >= self._limit:
            return True
        if self._skip:
            self._skip -= 1
            return True
        with self._arrival:
            self.held += 1
            self._arrival.notify_all()
        while not self._released:  # noqa: ASYNC110 (it is released from another thread)
            await asyncio.sleep(0.005)
        return not self._drop
