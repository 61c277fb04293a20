"""The code location that `workspace.yaml` loads. It loads offline, with no keys."""

import dagster as dg

from video_queue.defs.building import build_definitions
from video_queue.defs.pipeline import Pipeline

# Also for the runs that the UI launches. A process for each step would cost two seconds a step.
defs = dg.Definitions.merge(
    build_definitions(Pipeline()), dg.Definitions(executor=dg.in_process_executor)
)
