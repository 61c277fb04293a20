"""The assets in order, and the jobs that materialize them."""

import dagster as dg

from video_queue.defs.assets.feeds import channel_feeds
from video_queue.defs.assets.imports import catalog_import, product_snapshot, video_jobs
from video_queue.defs.assets.videos import videos
from video_queue.defs.runs import OUR_RUNS

STAGES = [catalog_import, product_snapshot, video_jobs, videos]
ASSETS = [*STAGES, channel_feeds]

make_videos = dg.define_asset_job(
    "make_videos",
    ASSETS,
    description="Takes one import from its stored file to its feeds. Safe to run again.",
    run_tags=OUR_RUNS,
)

update_feeds = dg.define_asset_job(
    "update_feeds",
    [channel_feeds],
    description="Writes a catalog's feeds again from what it delivers now.",
    run_tags=OUR_RUNS,
)
