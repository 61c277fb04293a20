"""An import's stages, as the terminal's commands run them."""

from video_queue.model.imports import Import
from video_queue.operations import importing
from video_queue.operations.site import Site
from video_queue.operations.working import start_work


def take_snapshot(site: Site, key: str, progress: importing.Progress) -> Import:
    """Returns the import, which may have been rejected."""
    return importing.take_snapshot(site, key, progress)


def make_jobs(site: Site, key: str, progress: importing.Progress) -> Import:
    """Returns the import, which may be held."""
    return importing.make_jobs(site, key, progress)


def make_videos(site: Site, record: Import) -> None:
    """Returns when the catalog is idle or the worker is stopped."""
    start_work(site, until_idle=True, catalog=record.catalog)
