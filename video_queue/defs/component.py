"""The Component, by which a `defs.yaml` adds the pipeline to a Dagster project."""

from pathlib import Path

import dagster as dg
from pydantic import Field

from video_queue.defs.assets.upstream import UpstreamCatalog
from video_queue.defs.building import build_definitions
from video_queue.defs.pipeline import Pipeline
from video_queue.model.catalog.sources import Source, path_or_url
from video_queue.settings import SettingsArguments


class CatalogSource(dg.Model):
    asset: str = Field(description="The key of an unpartitioned asset, such as shop/products.")
    plan: str | None = Field(default=None, description="The plan. By default, the built-in one.")
    file: str | None = Field(
        default=None,
        description="The path or URL that the asset writes. By default the asset's value is "
        "loaded, which is a DataFrame, a path or a URL.",
    )


class VideoQueueComponent(dg.Component, dg.Model, dg.Resolvable):
    """Turns product catalogs into videos, and pays for no clip twice.

    A path starts at the folder of `defs.yaml`. A setting that is left out, and every secret,
    comes from the `VIDEO_QUEUE_` variables.
    """

    key_prefix: str | None = Field(default=None, description="Goes before each asset's key.")
    group_name: str = "video_queue"
    sources: list[CatalogSource] = Field(
        default=[], description="Assets that are imported whenever they are materialized."
    )
    home: str | None = Field(default=None, description="The folder of the ledger and the store.")
    storage_url: str | None = Field(default=None, description="s3://bucket/prefix, or a folder.")
    public_url: str | None = Field(default=None, description="Where the store is served.")
    review_url: str | None = Field(default=None, description="Where the review page is served.")
    launch_seconds: float = Field(
        default=600, gt=0, description="A run that has not started by then is taken for dead."
    )

    def build_defs(self, context: dg.ComponentLoadContext) -> dg.Definitions:
        def beside(path: str) -> Path:
            return context.path / Path(path).expanduser()

        def file(text: str) -> Source:
            return beside(text) if isinstance(found := path_or_url(text), Path) else found

        store = self.storage_url
        settings = SettingsArguments(
            home=beside(self.home) if self.home else None,
            storage_url=str(beside(store)) if store and "://" not in store else store,
            public_url=self.public_url,
            review_url=self.review_url,
        )
        prefix = tuple(self.key_prefix.split("/")) if self.key_prefix else ()
        sources = [
            UpstreamCatalog(
                dg.AssetKey.from_user_string(each.asset),
                beside(each.plan) if each.plan else None,
                file(each.file) if each.file else None,
            )
            for each in self.sources
        ]
        pipeline = Pipeline(prefix, self.group_name, settings, self.launch_seconds)
        return build_definitions(pipeline, sources)
