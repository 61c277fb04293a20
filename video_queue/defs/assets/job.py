"""The four assets in order, and the job that materializes them."""

import dagster as dg

from video_queue.defs.assets.imports import catalog_import, product_snapshot, video_jobs
from video_queue.defs.assets.videos import videos
from video_queue.defs.runs import OUR_RUNS

ASSETS = [catalog_import, product_snapshot, video_jobs, videos]

make_videos = dg.define_asset_job(
    "make_videos",
    ASSETS,
    description="Takes one import from its stored file to its videos. Safe to run again.",
    run_tags=OUR_RUNS,
)
