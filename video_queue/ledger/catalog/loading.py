"""Loading an import's jobs in short transactions, then making it current in one update.

Call `begin`, `load` for each batch of changed products, `activate`, then `sweep.sweep`.
Each is safe to repeat, and a later import takes over whatever an earlier one left half done.
"""

from collections.abc import Mapping, Sequence

from sqlalchemy import text

from video_queue.ledger.catalog import catalogs, imports
from video_queue.ledger.catalog.products import save_edits
from video_queue.ledger.catalog.replacing import replace_jobs, slot_of, standing_jobs
from video_queue.ledger.db.tables import job_counts, jobs, products
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs.unit_of_work import job_unit
from video_queue.model.errors import UserError
from video_queue.model.imports import Import, ImportStatus, Listing
from video_queue.model.policy import Policy


class SupersededError(UserError):
    def __init__(self, record: Import, newer: int) -> None:
        super().__init__(f"Import {record.key} has been overtaken by {record.catalog}-{newer}.")


def begin(tx: Transaction, record: Import) -> None:
    catalog = catalogs.read(tx, [record.catalog], lock=True)[record.catalog]
    require_newest(catalog, record)
    if catalog.loading_import < record.number:
        if record.sample:
            require_whole(catalog)
        catalogs.update(tx, record.catalog, loading_import=record.number)


def require_newest(catalog: catalogs.Catalog, record: Import) -> None:
    if catalog.loading_import > record.number:
        raise SupersededError(record, catalog.loading_import)


def require_whole(catalog: catalogs.Catalog) -> None:
    """A sample takes nothing over, so it would bring a half-loaded import's jobs to life."""
    if catalog.loading_import > catalog.current_import:
        raise UserError(
            f"Import {catalog.name}-{catalog.loading_import} has not finished loading, so no "
            "sample can follow it. Run that import again, or import a file with no --sample."
        )


def load(tx: Transaction, record: Import, listings: Sequence[Listing]) -> None:
    """Want these products' jobs from this import on and, unless it is a sample, no others."""
    begin(tx, record)
    replace_jobs(tx, record, listings, lambda job: record.sample is None)


def amend(
    tx: Transaction,
    record: Import,
    listings: Sequence[Listing],
    edited: Mapping[str, Mapping[str, str]],
) -> None:
    """Swap these products' placeholders for their successors, within the current import."""
    newest = imports.lock_catalog(tx, record.catalog).loading_import
    if newest != record.number:
        raise UserError(
            f"Import {record.catalog}-{newest} is replacing these jobs. Try again when it has "
            "loaded, or import its file again if it was cut short."
        )
    save_edits(tx, record.catalog, edited)
    slots = {slot_of(spec) for listing in listings for spec in listing.jobs}
    replace_jobs(tx, record, listings, lambda job: job.clip_key is None and slot_of(job) in slots)
    # No sweep follows, so the successors meet any footage that their clips have now.
    with job_unit(tx, standing_jobs(tx, record, listings)):
        pass


def refresh_statistics(tx: Transaction) -> None:
    """After a large load. Until autovacuum comes by, Postgres would plan for the old tables."""
    if tx.on_postgres:
        tx.execute(text(f"ANALYZE (SKIP_LOCKED) {jobs.name}, {products.name}"))


def activate(tx: Transaction, record: Import, policy: Policy) -> Import:
    """Make the import current, in one update."""
    begin(tx, record)
    earlier = catalogs.read(tx, [record.catalog])[record.catalog].policy
    catalogs.update(
        tx,
        record.catalog,
        current_import=record.number,
        swept_import=0,
        policy=earlier.followed_by(policy, is_sample=record.sample is not None).model_dump_json(),
    )
    _fold_counts(tx, record)
    return imports.update(tx, record, status=ImportStatus.LOADED, detail=None)


def _fold_counts(tx: Transaction, record: Import) -> None:
    """Spans that have begun or ended can no longer be told apart, so their counts are merged."""
    delete = job_counts.delete().where(job_counts.c.catalog == record.catalog)
    for catalog, provider, state, _, until, count in tx.execute(delete.returning(job_counts)):
        tx.job_counts[catalog, provider, state, 1, min(until, 1)] += count
