"""The `channel_feeds` asset, which shows what a catalog delivers."""

from typing import Any

import dagster as dg

from video_queue.defs.assets import metadata
from video_queue.defs.assets.stages import loaded_import
from video_queue.defs.failures import refusals
from video_queue.defs.pipeline import FEEDS, MAKE_JOB, Pipeline
from video_queue.defs.resources import Queue
from video_queue.defs.runs import last_shown
from video_queue.model.catalog.imports import Import
from video_queue.operations import catalogs
from video_queue.operations.backend import Backend
from video_queue.operations.exporting import manifest
from video_queue.operations.exporting.publishing import publish_feeds
from video_queue.operations.unattended import dispatch
from video_queue.storage import keys

# The metadata entry by which `feeds_sensor` knows what the last materialization covered.
VERSION = "version"


def channel_feeds(pipeline: Pipeline) -> dg.AssetsDefinition:
    @dg.asset(**pipeline.placed(FEEDS), kinds={"csv"})
    def asset(context: dg.AssetExecutionContext, video_queue: Queue) -> dg.MaterializeResult[None]:
        """What the catalog delivers now: its manifest, and a feed for each channel and locale.

        Each is replaced whole, so it need not wait for the other videos or their reviews.
        `feeds_sensor` materializes it whenever what is delivered changes.
        """
        with refusals():
            backend = video_queue.backend
            record = loaded_import(backend, context.partition_key)
            if successor := catalogs.successor(backend, record):
                last = last_shown(context.instance, context.asset_key, record.key)
                return dg.MaterializeResult(metadata=last | {"replaced by": successor.key})
            shown: dict[str, Any] = {VERSION: manifest.fingerprint(backend, record)}
            # `videos` writes the first one, so a long first import is not listed over and over.
            if manifest.has_manifest(backend, record):
                delivery = metadata.delivery(manifest.current_manifest(backend, record))
                shown = delivery | shown
                if context.job_name != MAKE_JOB:
                    _show_on_videos(context, pipeline, backend, record, delivery)
            return dg.MaterializeResult(metadata=_publish(backend, record) | shown)

    return asset


def _show_on_videos(
    context: dg.AssetExecutionContext,
    pipeline: Pipeline,
    backend: Backend,
    record: Import,
    delivery: dict[str, Any],
) -> None:
    """Keep the figures of `videos` current, since a single review does not materialize it."""
    health = dispatch.catalog_progress(backend, record.scope).health
    shown = metadata.progress(backend, health) | delivery
    context.log_event(
        dg.AssetObservation(pipeline.key("videos"), partition=record.key, metadata=shown)
    )


def _publish(backend: Backend, record: Import) -> dict[str, Any]:
    if record.sample:
        return {"feeds": "A sample has none."}
    if (published := publish_feeds(backend, record.catalog)) is None:
        return {"feeds": "They need VIDEO_QUEUE_PUBLIC_URL."}
    return {
        "feeds": metadata.table(("address",), ([url] for url in published.urls)),
        "videos": published.videos,
        "left out of a feed": metadata.table(("why", "videos"), published.left_out.items()),
        "dagster/uri": backend.store.uri(keys.feeds(record.catalog).removesuffix("/")),
    }
