"""Making an import's jobs from its snapshot, and making the import current."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import pandas as pd

from video_queue.catalog.expanding.compiled_plan import CompiledPlan
from video_queue.catalog.schemas import jobs_frame
from video_queue.ledger.catalog import catalogs, imports, loading, products
from video_queue.ledger.catalog.sweep import finish_sweeps, unswept
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import copy, stops
from video_queue.model.buying.policy import Policy, Rules
from video_queue.model.catalog.copy import CopyString
from video_queue.model.catalog.imports import Import, ImportStatus
from video_queue.model.errors import UserError
from video_queue.operations.ads.pruning import prune_scenes
from video_queue.operations.backend import Backend
from video_queue.operations.importing.changes import Batch, Changes, Estimate
from video_queue.operations.importing.copy import buy_copy
from video_queue.operations.importing.history import add_to_history
from video_queue.operations.importing.pricing import Prices, quoted_prices, samples, token_prices
from video_queue.operations.importing.renames import carry_decisions_over, lift_replaced_stops
from video_queue.operations.importing.requests import BATCH_JOBS
from video_queue.operations.importing.stored import StoredImport, open_import
from video_queue.operations.progress import Progress, no_progress
from video_queue.storage import keys

_PRODUCTS_COMPARED = 200


def estimate(backend: Backend, key: str) -> Estimate:
    """What `make_jobs` would set going. Changes nothing."""
    stored = open_import(backend, key)
    record, compiled = stored.record, stored.compiled()
    changes = changes_of(backend, stored, compiled, stored.snapshot())
    prices = quoted_prices(compiled, backend.settings, backend.store)
    is_settled = record.confirmed or record.status is ImportStatus.LOADED
    return changes.estimate(prices, confirmed=is_settled)


def confirm(backend: Backend, key: str) -> Import:
    """Let the next `make_jobs` go ahead with a sweeping change."""
    if (record := open_import(backend, key).record).status is not ImportStatus.LOADED:
        backend.ledger.read(loading.require_newest, record)
    return backend.ledger.write(imports.confirm, key)


def write_copy(backend: Backend, key: str, progress: Progress = no_progress) -> Import:
    """Buy the text that the import lacks, unless it is held. `make_jobs` does so if need be."""
    stored = open_import(backend, key)
    record, compiled = stored.record, stored.compiled()
    if record.status is ImportStatus.LOADED or compiled.plan.text is None:
        return record
    backend.journal.sync()
    backend.ledger.read(loading.require_newest, record)
    changes = changes_of(backend, stored, compiled, snapshot := stored.snapshot())
    if not record.confirmed and (hold := changes.hold()):
        return backend.ledger.write(
            imports.report, record, ImportStatus.HELD, hold, changes.counts()
        )
    policy = _policy(compiled, quoted_prices(compiled, backend.settings, backend.store), record)
    add_to_history(backend.store, compiled, record, snapshot)
    record = carry_decisions_over(backend, record, compiled, snapshot)
    _buy_copy(backend, stored, compiled, snapshot, policy, progress)
    return backend.ledger.write(imports.report, record, record.status, None, {"has_copy": True})


def needed_strings(backend: Backend, key: str) -> list[CopyString]:
    """The generated strings that the import's products need, as they stand now."""
    stored = open_import(backend, key)
    if (compiled := stored.compiled()).plan.text is None:
        return []
    changes = changes_of(backend, stored, compiled, stored.snapshot())
    return changes.requests.strings(changes.wanted)


def make_jobs(backend: Backend, key: str, progress: Progress = no_progress) -> Import:
    """Returns the import as loaded or held. One that is rejected or overtaken is a `UserError`."""
    stored = open_import(backend, key)
    record = stored.record
    if record.status is not ImportStatus.LOADED:
        backend.journal.sync()
        record = _load(backend, stored, progress)
    elif due := backend.ledger.read(copy.products_waiting, record.scope):
        _load_late_copy(backend, record, due, progress)
    is_new = record.scope in backend.ledger.read(unswept)
    finish_sweeps(backend.ledger)
    if is_new and (record.summary.get("changed") or record.summary.get("dropped")):
        prune_scenes(backend, record.catalog)
    if record.status is ImportStatus.LOADED:
        stopped = backend.ledger.read(stops.count_stopped, record.scope)
        record = backend.ledger.write(
            imports.report, record, record.status, None, {"stopped": stopped}
        )
    backend.try_sync()
    return record


def load_again(
    backend: Backend, stored: StoredImport, rows: pd.DataFrame, progress: Progress = no_progress
) -> None:
    """Load some products of the import in force again, after an edit."""
    record = stored.record
    if backend.ledger.read(stops.is_archived, record.catalog):
        raise UserError(f"The catalog {record.catalog} is archived. Import it again first.")
    if (compiled := stored.compiled()).plan.text:
        if record.scope in backend.ledger.read(catalogs.behind):
            raise UserError(
                f"The ledger has missed an import of {record.catalog}. Any edit is saved. Import "
                "the newest file again."
            )
        policy = backend.ledger.read(catalogs.read, [record.scope])[record.scope].policy
        buy_copy(
            backend, record.scope, changes_of(backend, stored, compiled, rows), policy, progress
        )
    try:
        for batch in changes_of(backend, stored, compiled, rows).listings():
            backend.ledger.write(loading.load, record, batch.listings, batch.substitutes)
    except loading.SupersededError as error:
        raise UserError(
            f"{error} Any edit is saved. Try again when that has loaded, or import its file again "
            "if it was cut short."
        ) from None
    finish_sweeps(backend.ledger)


def changes_of(
    backend: Backend, stored: StoredImport, compiled: CompiledPlan, rows: pd.DataFrame
) -> Changes:
    def read_photo(sha256: str) -> bytes:
        return backend.store.read(keys.image(sha256))

    return Changes(backend.ledger, stored.record.scope, compiled, rows, read_photo)


def _load(backend: Backend, stored: StoredImport, progress: Progress) -> Import:
    ledger, record = backend.ledger, stored.record
    snapshot, compiled = stored.snapshot(), stored.compiled()
    ledger.read(loading.require_newest, record)
    catalog = ledger.read(catalogs.read, [record.scope])[record.scope]
    prices = quoted_prices(compiled, backend.settings, backend.store)

    # An import that has begun to load has passed the hold, and its own products now stand.
    if catalog.loading_import < record.number:
        changes = changes_of(backend, stored, compiled, snapshot)
        facts: dict[str, object] = {**changes.counts()}
        if not record.confirmed and (hold := changes.hold()):
            return ledger.write(imports.report, record, ImportStatus.HELD, hold, facts)
        add_to_history(backend.store, compiled, record, snapshot)
        record = carry_decisions_over(backend, record, compiled, snapshot)
        if compiled.plan.text and not record.summary.get("has_copy"):
            policy = _policy(compiled, prices, record)
            _buy_copy(backend, stored, compiled, snapshot, policy, progress)
        if not (catalog.current_import or record.sample):
            ids = snapshot["id"].head(_PRODUCTS_COMPARED).tolist()
            alike = ledger.read(products.catalogs_with_most, ids)
            facts["resembles"] = [name for name in alike if name != record.catalog]
        record = ledger.write(imports.report, record, ImportStatus.REGISTERED, None, facts)
        ledger.write(loading.begin, record)

    # Only now can no earlier import, and no edit, change the products under us.
    changes = changes_of(backend, stored, compiled, snapshot)
    done, total = 0, int(changes.due["jobs"].sum())
    progress("jobs", done, total)
    batches = _validated(stored, changes)
    # SQLite has one write lock, and workers need the gaps between batches to take it.
    for batch in _one_ahead(batches) if backend.settings.database_url else batches:
        ledger.write(loading.load, record, batch.listings, batch.substitutes)
        done += sum(len(listing.jobs) for listing in batch.listings)
        progress("jobs", done, total)
    for listings in changes.removals():
        ledger.write(loading.load, record, listings)
    if done >= BATCH_JOBS:
        ledger.write(loading.refresh_statistics)

    def activate(tx: Transaction) -> Import:
        loaded = loading.activate(tx, record, _policy(compiled, prices, record))
        lift_replaced_stops(tx, loaded)
        return loaded

    return ledger.write(activate)


def _buy_copy(
    backend: Backend,
    stored: StoredImport,
    compiled: CompiledPlan,
    snapshot: pd.DataFrame,
    policy: Policy,
    progress: Progress,
) -> None:
    backend.ledger.write(loading.lift_archive, stored.record)
    changes = changes_of(backend, stored, compiled, snapshot)
    buy_copy(backend, stored.record.scope, changes, policy, progress)


def _load_late_copy(backend: Backend, record: Import, due: set[str], progress: Progress) -> None:
    """The same file again takes up the text that a budget, a stop or an outage kept from it."""
    from video_queue.operations.importing.amending import apply_copy

    in_force = backend.ledger.read(imports.in_force, record.scope)
    if in_force and in_force.number == record.number:
        apply_copy(backend, record, due, progress)


def _validated(stored: StoredImport, changes: Changes) -> Iterator[Batch]:
    for batch in changes.listings():
        if specs := [spec for listing in batch.listings for spec in listing.jobs]:
            stored.write_job_specs(batch.first_row, jobs_frame(specs))
        yield batch


def _one_ahead(batches: Iterator[Batch]) -> Iterator[Batch]:
    """Make the next batch while the database takes in this one."""
    with ThreadPoolExecutor(1) as pool:
        coming: Future[Batch | None] = pool.submit(next, batches, None)
        while batch := coming.result():
            coming = pool.submit(next, batches, None)
            yield batch


def _policy(compiled: CompiledPlan, prices: Prices, record: Import) -> Policy:
    plan, provider = compiled.plan, compiled.plan.provider
    rules = Rules(
        # A sample spends no more than it quoted.
        on_unknown="hold" if record.sample else provider.on_unknown,
        manual_review=plan.manual_review,
        checks=tuple(plan.review.checks),
    )
    return Policy(
        budget=provider.budget,
        budget_period=provider.budget_period,
        rules=rules,
        prices=prices,
        fields={each.request.request_class: dict(each.fields) for each in samples(compiled)},
        token_prices=token_prices(plan),
        endpoints=tuple(dict.fromkeys(each.endpoint for each in compiled.sample_parts())),
    )
