"""Making an import's jobs from its snapshot, and making the import current."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from video_queue.catalog.expanding.compiled_plan import CompiledPlan
from video_queue.catalog.schemas import jobs_frame
from video_queue.ledger.catalog import catalogs, imports, loading
from video_queue.ledger.catalog.sweep import sweep
from video_queue.model.imports import Import, ImportStatus, Listing
from video_queue.model.policy import Policy, Rules
from video_queue.operations.ads.pruning import prune_scenes
from video_queue.operations.backend import Backend
from video_queue.operations.importing.changes import BATCH_JOBS, Changes, Estimate
from video_queue.operations.importing.pricing import Prices, quoted_prices
from video_queue.operations.importing.stored import StoredImport, open_import
from video_queue.operations.progress import Progress, no_progress


def estimate(backend: Backend, key: str) -> Estimate:
    """What `make_jobs` would set going. Changes nothing."""
    stored = open_import(backend, key)
    record, snapshot, compiled = stored.record, stored.snapshot(), stored.compiled()
    changes = Changes(backend.ledger, compiled, snapshot, sampled=record.sample is not None)
    if record.status is ImportStatus.LOADED:
        return changes.estimate(_catalog(backend, record).policy.prices, confirmed=True)
    prices = quoted_prices(compiled, backend.settings, backend.store)
    return changes.estimate(prices, confirmed=record.confirmed)


def confirm(backend: Backend, key: str) -> Import:
    """Let the next `make_jobs` go ahead with a sweeping change."""
    if (record := open_import(backend, key).record).status is not ImportStatus.LOADED:
        loading.require_newest(_catalog(backend, record), record)
    return backend.ledger.write(imports.confirm, key)


def make_jobs(backend: Backend, key: str, progress: Progress = no_progress) -> Import:
    """Returns the import as loaded or held. One that is rejected or overtaken is a `UserError`."""
    stored = open_import(backend, key)
    record = stored.record
    if record.status is not ImportStatus.LOADED:
        record = _load(backend, stored, progress)
    catalog = _catalog(backend, record)
    if catalog.swept_import < catalog.current_import:
        sweep(backend.ledger, record.catalog)
        if record.summary.get("changed") or record.summary.get("dropped"):
            prune_scenes(backend, record.catalog)
    return record


def _load(backend: Backend, stored: StoredImport, progress: Progress) -> Import:
    ledger, record = backend.ledger, stored.record
    snapshot, compiled = stored.snapshot(), stored.compiled()
    sampled = record.sample is not None
    catalog = _catalog(backend, record)
    loading.require_newest(catalog, record)
    prices = quoted_prices(compiled, backend.settings, backend.store)

    # An import that has begun to load has passed the hold, and its own products now stand.
    if catalog.loading_import < record.number:
        changes = Changes(ledger, compiled, snapshot, sampled=sampled)
        if not record.confirmed and (hold := changes.hold()):
            return ledger.write(imports.report, record, ImportStatus.HELD, hold, changes.counts())
        record = ledger.write(
            imports.report, record, ImportStatus.REGISTERED, None, changes.counts()
        )
        ledger.write(loading.begin, record)

    # Only now can no earlier import, and no edit, change the products under us.
    changes = Changes(ledger, compiled, snapshot, sampled=sampled)
    done, total = 0, int(changes.due["jobs"].sum())
    progress("jobs", done, total)
    batches = _validated(stored, changes)
    # SQLite has one write lock, and workers need the gaps between batches to take it.
    for listings in _one_ahead(batches) if backend.settings.database_url else batches:
        ledger.write(loading.load, record, listings)
        done += sum(len(listing.jobs) for listing in listings)
        progress("jobs", done, total)
    for listings in changes.removals():
        ledger.write(loading.load, record, listings)
    if done >= BATCH_JOBS:
        ledger.write(loading.refresh_statistics)
    return ledger.write(loading.activate, record, _policy(compiled, prices))


def _validated(stored: StoredImport, changes: Changes) -> Iterator[list[Listing]]:
    for first_row, listings in changes.listings():
        if specs := [spec for listing in listings for spec in listing.jobs]:
            stored.write_job_specs(first_row, jobs_frame(specs))
        yield listings


def _one_ahead(batches: Iterator[list[Listing]]) -> Iterator[list[Listing]]:
    """Make the next batch while the database takes in this one."""
    with ThreadPoolExecutor(1) as pool:
        coming: Future[list[Listing]] = pool.submit(next, batches, [])
        while batch := coming.result():
            coming = pool.submit(next, batches, [])
            yield batch


def _catalog(backend: Backend, record: Import) -> catalogs.Catalog:
    return backend.ledger.read(catalogs.read, [record.catalog])[record.catalog]


def _policy(compiled: CompiledPlan, prices: Prices) -> Policy:
    plan, provider = compiled.plan, compiled.plan.provider
    rules = Rules(
        on_unknown=provider.on_unknown,
        manual_review=plan.manual_review,
        checks=tuple(plan.review.checks),
    )
    return Policy(
        budget=provider.budget,
        budget_period=provider.budget_period,
        provider=provider.name,
        rules={provider.name: rules},
        prices=prices,
        fields=dict.fromkeys(prices, provider.fields),
    )
