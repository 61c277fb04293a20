"""Waiting for a condition, so that no test rests on how long a step takes."""

import time

PATIENCE_SECONDS = 180
# A costly condition is tried less often, so that looking takes no more than a tenth of a core.
_REST = 9


def wait_until(condition, what=None, pause=0.02):
    """Return the first true result of `condition()`, which is tried after each `pause`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        begun = time.thread_time()
        if result := condition():
            return result
        assert time.monotonic() < deadline, f"timed out waiting for {what or condition}"
        time.sleep(max(pause, _REST * (time.thread_time() - begun)))
