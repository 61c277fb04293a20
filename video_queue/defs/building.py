"""Putting the assets, jobs and sensors together."""

from collections.abc import Sequence

import dagster as dg

from video_queue.defs import launchpad
from video_queue.defs.assets import copy, feeds, imports, upstream, videos
from video_queue.defs.assets.upstream import UpstreamCatalog
from video_queue.defs.pipeline import FEEDS, FEEDS_JOB, MAKE_JOB, OUR_RUNS, STAGES, Pipeline
from video_queue.defs.queue import advance_queue
from video_queue.defs.resources import queue_resource
from video_queue.defs.sensors import arrivals, outcomes, work


def build_definitions(
    pipeline: Pipeline, sources: Sequence[UpstreamCatalog] = ()
) -> dg.Definitions:
    make_videos = dg.define_asset_job(
        MAKE_JOB,
        [pipeline.key(name) for name in (*STAGES, FEEDS)],
        description="Takes one import from its stored file to its feeds. Safe to run again.",
        run_tags=OUR_RUNS,
        executor_def=dg.in_process_executor,
    )
    update_feeds = dg.define_asset_job(
        FEEDS_JOB,
        [pipeline.key(FEEDS)],
        description="Writes a catalog's feeds and manifest from what it delivers now.",
        run_tags=OUR_RUNS,
        executor_def=dg.in_process_executor,
    )
    own = dg.Definitions(
        assets=[
            imports.catalog_import(pipeline, [source.key(pipeline) for source in sources]),
            imports.product_snapshot(pipeline),
            copy.product_copy(pipeline),
            imports.video_jobs(pipeline),
            videos.videos(pipeline),
            feeds.channel_feeds(pipeline),
        ],
        jobs=[make_videos, update_feeds, advance_queue(pipeline), *launchpad.JOBS],
        sensors=[
            arrivals.inbox_sensor(pipeline),
            arrivals.source_sensor(pipeline),
            work.queue_sensor(pipeline),
            outcomes.settled_sensor(pipeline),
            outcomes.feeds_sensor(pipeline),
            outcomes.webhook_sensor,
        ],
        resources={"video_queue": queue_resource(pipeline)},
    )
    return dg.Definitions.merge(own, *(upstream.definitions(pipeline, each) for each in sources))
