"""Waiting for a condition, so that no test rests on how long a step takes."""

import time

PATIENCE_SECONDS = 180


def wait_until(condition, what=None, pause=0.02):
    """Return the first true result of `condition()`, which is tried after each `pause`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what or condition}"
        time.sleep(pause)
    return result
