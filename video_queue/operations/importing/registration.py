"""Storing a CSV and its plan, unchanged, as the next import of their catalog."""

from pathlib import Path

from video_queue.catalog.reading import READER_VERSION
from video_queue.ledger.catalog import catalogs, imports, loading
from video_queue.ledger.db.transaction import Transaction
from video_queue.model.errors import UserError
from video_queue.model.hashes import digest, sha256
from video_queue.model.imports import Import, ImportStatus, now
from video_queue.model.sources import Source
from video_queue.operations.backend import Backend
from video_queue.operations.importing.arrival import (
    Arrival,
    InboxFile,
    from_inbox,
    from_path_or_url,
)
from video_queue.operations.importing.pricing import quoted_prices
from video_queue.operations.importing.stored import StoredImport
from video_queue.providers.registry import check_access
from video_queue.storage import keys
from video_queue.storage.protocol import Store


def register(
    backend: Backend,
    source: Source | InboxFile,
    plan_path: Path | None = None,
    *,
    sample: int | None = None,
    refresh: bool = False,
) -> Import:
    """The new import, or the one that these files resume. It displaces nothing yet.

    With `refresh` it is always a new one, which looks at the images again.
    """
    if sample is not None and not 0 < sample < 2**31:
        raise UserError("A sample is a number of products, from 1 up.")
    if not isinstance(source, InboxFile):
        arrival = from_path_or_url(source, plan_path, backend.settings)
    elif plan_path:
        raise UserError("A file in the inbox takes the plan.toml beside it, so name no other plan.")
    else:
        arrival = from_inbox(backend, source)
    compiled, store = arrival.compiled, backend.store
    check_access(compiled.plan.provider.name)

    brand = compiled.brand
    brand_hashes = {part: sha256(data) for part, data in brand.items()}
    hashes = {"csv_sha256": sha256(arrival.data), "plan_sha256": sha256(arrival.plan_data)}
    identity = digest([hashes, brand_hashes, sample])

    def resumed(tx: Transaction) -> Import | None:
        return None if refresh else _resumed(tx, arrival, identity)

    def enter(tx: Transaction, at_least: int) -> Import:
        catalog = imports.lock_catalog(tx, compiled.catalog)
        if earlier := resumed(tx):
            return earlier
        if sample:
            loading.require_whole(catalog)
        return imports.add(
            tx,
            compiled.catalog,
            at_least,
            file_name=arrival.file_name.encode(errors="replace").decode(),
            origin=arrival.folder.origin,
            identity=identity,
            sample=sample,
            summary={"brand": brand_hashes},
            **hashes,
        )

    record = backend.ledger.read(resumed)
    if record is None:
        quoted_prices(compiled, backend.settings, store)
        store.check()
        record = backend.ledger.write(enter, _first_free_number(backend, compiled.catalog))

    stored = StoredImport(store, record)
    for part, data in brand.items():
        _keep(store, keys.brand_file(brand_hashes[part]), data)
    _keep(store, stored.plan_key, arrival.plan_data)
    _keep(store, stored.source_key, arrival.data)
    return record


def _resumed(tx: Transaction, arrival: Arrival, identity: str) -> Import | None:
    """The latest import if it is of the same files, passing over any that were rejected."""
    name = arrival.compiled.catalog
    catalog = catalogs.read(tx, [name]).get(name)
    latest = imports.since(tx, name, catalog.current_import if catalog else 0)
    for record in latest[::-1]:
        if record.identity == identity and _still_holds(record, arrival):
            return record
        if record.status is not ImportStatus.REJECTED:
            break
    return None


def _still_holds(record: Import, arrival: Arrival) -> bool:
    """The same bytes mean other products after a sale turns or an upgrade, or by other images."""
    if record.has_outdated_prices(now()):
        return False
    if record.status is ImportStatus.LOADED and record.summary.get("reader") != READER_VERSION:
        return False
    # It may be held for those very images, which its snapshot would never ask for again.
    if record.status is ImportStatus.HELD and record.summary["missing_images"]:
        return False
    return record.origin == arrival.folder.origin or not record.summary.get("local_images", True)


def _first_free_number(backend: Backend, catalog: str) -> int:
    """A ledger that was lost or rolled back must not reuse the number of a stored import."""
    known = backend.ledger.read(catalogs.read, [catalog]).get(catalog)
    number = known.last_import + 1 if known else 1
    while any(backend.store.list(keys.import_file(catalog, number, ""))):
        number += 1
    return number


def _keep(store: Store, key: str, data: bytes) -> None:
    if store.stat(key) is None:
        store.write(key, data)
