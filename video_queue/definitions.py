"""The code location that `workspace.yaml` loads. It loads offline, with no keys."""

import dagster as dg

from video_queue.defs import launchpad, sensors
from video_queue.defs.assets.job import ASSETS, make_videos, update_feeds
from video_queue.defs.queue import advance_queue
from video_queue.defs.resources import resources

defs = dg.Definitions(
    assets=ASSETS,
    jobs=[make_videos, update_feeds, advance_queue, *launchpad.JOBS],
    sensors=[
        sensors.inbox_sensor,
        sensors.queue_sensor,
        sensors.settled_sensor,
        sensors.feeds_sensor,
    ],
    resources=resources(),
    # A process for each step would cost two seconds a step.
    executor=dg.in_process_executor,
)
