"""The same work on general job queues. Each module has `enqueue(url, count)` and `work`."""

import sys

from video_queue_tests.benchmarks.rig import timed

PEERS = ("pgqueuer", "procrastinate", "dbos")


def run_peer(name, action, count):
    """In a process of its own. Returns the seconds that the action itself took."""
    usage = timed(name, action, count, program=[sys.executable, "-m", __name__])
    return float(usage.output.split()[-1])
