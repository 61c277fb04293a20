"""The `channel_feeds` asset."""

import dagster as dg

from video_queue.defs.assets import metadata
from video_queue.defs.assets.partitions import GROUP, IMPORTS
from video_queue.defs.assets.videos import videos
from video_queue.defs.failures import refusals
from video_queue.ledger.catalog import imports
from video_queue.operations.backend import Backend
from video_queue.operations.exporting.publishing import publish_feeds
from video_queue.storage import keys


@dg.asset(deps=[videos], partitions_def=IMPORTS, group_name=GROUP, kinds={"csv"})
def channel_feeds(
    context: dg.AssetExecutionContext, backend: dg.ResourceParam[Backend]
) -> dg.MaterializeResult[None]:
    """A feed of video links for each sales channel and locale, at a lasting address.

    Each is replaced whole with what the catalog delivers now, so it need not wait for the other
    videos. `feeds_sensor` materializes it whenever that changes.
    """
    with refusals():
        catalog = backend.ledger.read(imports.get, context.partition_key).catalog
        published = publish_feeds(backend, catalog)
    if published is None:
        why = "Feeds need VIDEO_QUEUE_PUBLIC_URL, and an import that has made its jobs."
        return dg.MaterializeResult(metadata={"not written": why})
    return dg.MaterializeResult(
        metadata={
            "feeds": metadata.table(("address",), ([url] for url in published.urls)),
            "videos": published.videos,
            "left out": metadata.table(("why", "videos"), published.left_out.items()),
            "dagster/uri": backend.store.uri(keys.feeds(catalog).removesuffix("/")),
        }
    )
