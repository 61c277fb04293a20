"""What every asset, op and sensor is given. Nothing is opened until one of them runs."""

from collections.abc import Iterator
from contextlib import ExitStack

import dagster as dg

from video_queue.api import VideoQueue
from video_queue.defs.failures import refusals
from video_queue.defs.pipeline import PARTITION_TAG, Pipeline
from video_queue.operations.unattended.runs import beating

Queue = dg.ResourceParam[VideoQueue]


def queue_resource(pipeline: Pipeline) -> dg.ResourceDefinition:
    @dg.resource(description="The `VideoQueue`: its ledger and its store.")
    def video_queue(context: dg.InitResourceContext) -> Iterator[VideoQueue]:
        with ExitStack() as stack:
            with refusals():
                queue = stack.enter_context(VideoQueue(actor="dagster", **pipeline.settings))
                if run := context.run:
                    key = run.tags.get(PARTITION_TAG)
                    stack.enter_context(beating(queue.backend, key, run.run_id))
            yield queue

    return video_queue
