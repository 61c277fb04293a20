"""Publishing a catalog: adding its videos, writing its feeds, and then deleting what has left."""

import io
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from typing import TextIO

import orjson

from video_queue.ledger.catalog import catalogs, imports
from video_queue.ledger.db.locks import exclusive
from video_queue.ledger.reports import deliveries
from video_queue.model.catalog.catalogs import sample_name
from video_queue.model.errors import UnavailableError
from video_queue.operations.backend import Backend
from video_queue.operations.delivering import Published, fingerprint
from video_queue.operations.exporting.feeds.files import FEED_FILES
from video_queue.operations.exporting.feeds.linking import Feeds
from video_queue.operations.exporting.public_videos import PublicVideos
from video_queue.operations.exporting.truth import OUTDATED
from video_queue.operations.exporting.upgrading import upgrade
from video_queue.operations.exporting.videos import Deliveries
from video_queue.operations.exporting.withdrawing import Withdrawal
from video_queue.storage import keys
from video_queue.storage.protocol import Store

_PATIENCE_SECONDS = 600


def publish_feeds(backend: Backend, catalog: str, *, may_skip: bool = False) -> Published | None:
    """Bring what is public into line with what is delivered. Safe to repeat, and to interrupt.

    Returns None if there is no public address. With `may_skip`, it does nothing while another
    process is at it.
    """
    seconds = 0 if may_skip else _PATIENCE_SECONDS
    with exclusive(backend.ledger, f"publishing {catalog}", seconds) as is_held:
        if is_held:
            upgrade(backend, catalog)
            published = _publish(backend, catalog)
            backend.store.write(keys.feeds_record(catalog), published.model_dump_json().encode())
            return published if backend.public_url else None
    if may_skip:
        return None
    raise UnavailableError(f"Another process is still publishing {catalog}. End it, and try again.")


def _publish(backend: Backend, catalog: str) -> Published:
    ledger, store, address = backend.ledger, backend.store, backend.public_url
    # A ledger that was restored from a backup may lack a rejection.
    backend.journal.sync()
    before = fingerprint(backend, catalog)
    # Until its catalog has a full import, a sample has links for the feeds in its export.
    is_live = bool(ledger.read(catalogs.read, [catalog])[catalog].current_import)
    is_sampled = not is_live and ledger.read(imports.in_force, sample_name(catalog))
    scope = sample_name(catalog) if is_sampled else catalog
    delivered = Deliveries(backend, scope)
    truth, prefix = delivered.truth, keys.feeds(catalog)
    # A new ledger knows nothing of a catalog whose first import it has yet to load.
    is_behind = truth.is_behind if truth else not is_live
    public = PublicVideos(store, address or "", catalog, may_add=not is_behind)
    withdrawal = Withdrawal(backend, catalog, public)
    videos, left_out, withheld = 0, Counter[str](), Counter[str]()
    with ExitStack() as scratch:
        files: dict[str, tuple[Path, TextIO]] = {}

        def create(name: str) -> TextIO:
            path = scratch.enter_context(store.temporary())
            file = scratch.enter_context(path.open("w", encoding="utf-8", newline=""))
            if is_live:
                files[prefix + name] = path, file
            return file

        channels = delivered.channels if address else []
        feeds = [Feeds(channel, delivered.locales, public, create) for channel in channels]
        has_work = public.earlier or ledger.read(deliveries.marks, scope).has_videos
        for delivery in delivered.by_product() if has_work else ():
            videos += len(delivery.videos)
            choices = [*delivery.videos, *delivery.replaced]
            omitted = (each for feed in feeds for each in feed.add(choices, delivery.offers))
            left_out.update(reason for _, reason in {(o.job.id, o.reason) for o in omitted})
            withheld.update(reason for _, reason in delivery.left_out if reason in OUTDATED)
            assert truth, "only an import in force delivers"
            withdrawal.judge(delivery, truth)
        for key, (path, file) in files.items():
            file.close()
            store.write(key, path.read_bytes())
    for found in list(store.list(prefix)) if is_live else ():
        if found.key not in files:
            _empty(store, found.key)
    is_lost = not is_live and any(store.list(prefix))
    due_at = withdrawal.finish(is_behind=is_behind or is_lost)
    ledger.write(catalogs.update, catalog, withheld=orjson.dumps(withheld).decode())
    changes = [truth.changes_at if truth else None, due_at]
    return Published(
        fingerprint=before,
        valid_until=min(filter(None, changes), default=None),
        urls=sorted(map(public.url, files)),
        videos=videos,
        left_out=left_out,
        needs_upkeep=bool(withheld or public.stored),
    )


def _empty(store: Store, key: str) -> None:
    """Empty a feed that the plan has dropped. If it vanished, the channel would keep its rows."""
    for channel, (feed_file, _) in FEED_FILES.items():
        if key.rpartition("/")[2].startswith(f"{channel}-"):
            feed_file(header := io.StringIO(newline=""))
            store.write(key, header.getvalue().encode())
