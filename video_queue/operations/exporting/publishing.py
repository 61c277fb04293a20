"""Keeping each catalog's feeds current at lasting keys in the store, where channels fetch them."""

import io
from collections import Counter
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from typing import TextIO

from pydantic import BaseModel, ValidationError

from video_queue.ledger.catalog import catalogs
from video_queue.ledger.reports import deliveries
from video_queue.model.catalog.catalogs import is_sample
from video_queue.model.catalog.imports import now
from video_queue.model.hashes import digest
from video_queue.operations.backend import Backend
from video_queue.operations.exporting.feeds.files import FEED_FILES
from video_queue.operations.exporting.feeds.linking import Feeds, PublicLinks
from video_queue.operations.exporting.videos import Deliveries
from video_queue.storage import keys
from video_queue.storage.protocol import MissingObjectError, Store

# A slower writer may overwrite newer feeds, so each writes again if the ledger has moved on.
_ROUNDS = 3


class Published(BaseModel):
    """A catalog's feeds as they were last written. The store keeps it, in private."""

    # Of the ledger and the public address, as they were before the feeds were made.
    fingerprint: str
    # When a sale next starts or ends for a product in them.
    valid_until: datetime | None
    urls: list[str]
    videos: int
    # How many videos a feed lacks for some offer, by reason.
    left_out: dict[str, int]


def refresh_feeds(backend: Backend, catalog: str | None = None) -> None:
    """Write the feeds of that catalog, or of all, if what is delivered has changed."""
    for name in stale_feeds(backend, catalog):
        publish_feeds(backend, name)


def stale_feeds(backend: Backend, catalog: str | None = None) -> dict[str, str]:
    """The catalogs whose feeds are out of date, each with its fingerprint."""
    if not backend.settings.public_url:
        return {}
    stale = {}
    for name, each in backend.ledger.read(catalogs.read, [catalog] if catalog else None).items():
        if each.current_import and not is_sample(name):
            last, fingerprint = last_published(backend.store, name), _fingerprint(backend, name)
            has_expired = last and last.valid_until and last.valid_until <= now()
            if last is None or has_expired or last.fingerprint != fingerprint:
                stale[name] = fingerprint
    return stale


def last_published(store: Store, catalog: str) -> Published | None:
    try:
        return Published.model_validate_json(store.read(keys.feeds_record(catalog)))
    except (MissingObjectError, ValidationError):
        return None


def publish_feeds(backend: Backend, catalog: str) -> Published | None:
    """Replace each feed whole. None with no public address, or no import that has loaded."""
    public_url = backend.settings.public_url
    if not (public_url and backend.ledger.read(catalogs.read, [catalog])[catalog].current_import):
        return None
    for _ in range(_ROUNDS):
        published = _write_feeds(backend, catalog, PublicLinks(backend.store, public_url, catalog))
        backend.store.write(keys.feeds_record(catalog), published.model_dump_json().encode())
        if _fingerprint(backend, catalog) == published.fingerprint:
            break
    return published


def _fingerprint(backend: Backend, catalog: str) -> str:
    return digest([backend.settings.public_url, backend.ledger.read(deliveries.marks, catalog)])


def _write_feeds(backend: Backend, catalog: str, links: PublicLinks) -> Published:
    store, prefix = backend.store, keys.feeds(catalog)
    fingerprint = _fingerprint(backend, catalog)
    delivered = Deliveries(backend, catalog)
    videos, left_out = 0, Counter[str]()
    with ExitStack() as scratch:
        files: dict[str, tuple[Path, TextIO]] = {}

        def create(name: str) -> TextIO:
            path = scratch.enter_context(store.temporary())
            file = scratch.enter_context(path.open("w", encoding="utf-8", newline=""))
            files[prefix + name] = path, file
            return file

        feeds = [Feeds(channel, delivered.locales, links, create) for channel in delivered.channels]
        has_videos = backend.ledger.read(deliveries.marks, catalog).has_videos
        for delivery in delivered.by_product() if feeds and has_videos else ():
            videos += len(delivery.videos)
            omitted = (each for f in feeds for each in f.add(delivery.videos, delivery.offers))
            left_out.update(reason for _, reason in {(o.job.id, o.reason) for o in omitted})
        for key, (path, file) in files.items():
            file.close()
            store.write(key, path.read_bytes())
    for found in list(store.list(prefix)):
        if found.key not in files:
            _empty(store, found.key)
    return Published(
        fingerprint=fingerprint,
        valid_until=delivered.changes_at,
        urls=sorted(map(links.url, files)),
        videos=videos,
        left_out=left_out,
    )


def _empty(store: Store, key: str) -> None:
    """Empty a feed that the plan has dropped. If it vanished, the channel would keep its rows."""
    for channel, (feed_file, _) in FEED_FILES.items():
        if key.rpartition("/")[2].startswith(f"{channel}-"):
            feed_file(header := io.StringIO(newline=""))
            store.write(key, header.getvalue().encode())
