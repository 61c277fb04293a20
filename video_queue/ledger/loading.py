"""Loading an import's jobs in short transactions, then making it current in one update.

Call `begin`, `load` for each batch of changed products, `activate`, then `sweep.sweep`.
Each is safe to repeat, and a later import takes over whatever an earlier one left half done.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from more_itertools import sliced
from sqlalchemy import bindparam, select, text

from video_queue.ledger import batches, catalogs, imports
from video_queue.ledger.casework import casework
from video_queue.ledger.products import save_edits
from video_queue.ledger.tables import earlier_spans, job_counts, jobs, products
from video_queue.ledger.transaction import Transaction
from video_queue.model.errors import UserError
from video_queue.model.imports import Import, ImportStatus, Listing
from video_queue.model.policy import Policy
from video_queue.model.records import Case
from video_queue.model.specs import JobSpec
from video_queue.model.states import Queue, Reason, State

_PAGE = 5000
_IMPORT_HOLDS = (None, Reason.COPY_REVIEW, Reason.IMAGE_REVIEW)
_NEW_JOB_COLUMNS = (
    *JobSpec._fields,
    *("hold", "hold_detail", "state", "queue", "catalog", "wanted_from", "entered_at"),
)
_STANDING = select(
    *jobs.c["pk", "id", "clip_key", "wanted_until", "hold", "hold_detail", "priority"]
)
_KNOWN_PRODUCTS = select(products.c.product_id).where(
    products.c.catalog == bindparam("catalog"), batches.among(products.c.product_id, "ids")
)
_RETIRE = (
    jobs.update()
    .where(batches.among(jobs.c.pk, "pks"), jobs.c.wanted_until.is_(None))
    .returning(*jobs.c["provider", "state", "wanted_from"])
)


class SupersededError(UserError):
    def __init__(self, record: Import, newer: int) -> None:
        super().__init__(f"Import {record.key} has been overtaken by {record.catalog}-{newer}.")


def begin(tx: Transaction, record: Import) -> None:
    catalog = catalogs.read(tx, [record.catalog], lock=True)[record.catalog]
    if catalog.loading_import > record.number:
        raise SupersededError(record, catalog.loading_import)
    if catalog.loading_import < record.number:
        catalogs.update(tx, record.catalog, loading_import=record.number)


def load(tx: Transaction, record: Import, listings: Sequence[Listing]) -> None:
    """Want these products' jobs from this import on and, unless it is a sample, no others."""
    begin(tx, record)
    _replace_jobs(tx, record, listings, lambda job: record.sample is None)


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
    _replace_jobs(tx, record, listings, lambda job: job.clip_key is None)
    # No sweep follows, so the successors meet any footage that their clips have now.
    with casework(tx, _standing(tx, record, listings)):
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


def _standing(tx: Transaction, record: Import, listings: Sequence[Listing]) -> Sequence[Any]:
    theirs = jobs.c.product_id.in_([listing.product_id for listing in listings])
    return tx.execute(_STANDING.where(jobs.c.catalog == record.catalog, theirs)).all()


def _replace_jobs(
    tx: Transaction, record: Import, listings: Sequence[Listing], may_retire: Callable[[Any], bool]
) -> None:
    specs = {spec.id: spec for listing in listings for spec in listing.jobs}
    standing = _standing(tx, record, _list_products(tx, record, listings))
    kept = [job for job in standing if job.id in specs]
    stale = [job for job in kept if record.sample or _differs(job, specs[job.id])]
    for page in sliced(stale, _PAGE):
        with casework(tx, page) as work:
            spans = [_want(work.cases[job.pk], specs[job.id], record) for job in page]
        tx.insert_or_replace(earlier_spans, list(filter(None, spans)))
    _retire(tx, record, [job.pk for job in standing if job.id not in specs and may_retire(job)])
    for job in kept:
        del specs[job.id]
    _insert(tx, record, list(specs.values()))


def _list_products(tx: Transaction, record: Import, listings: Sequence[Listing]) -> list[Listing]:
    """Record the products, and return those that were known before: no others can have jobs.

    Asking `jobs` instead would scan it for every batch, as Postgres knows nothing of new rows.
    """
    ids = [listing.product_id for listing in listings]
    known = set(tx.execute(_KNOWN_PRODUCTS, {"catalog": record.catalog, "ids": ids}).scalars())
    columns = products.columns.keys()
    rows = [dict(zip(columns, (record.catalog, *item[:-1]), strict=True)) for item in listings]
    tx.insert_or_replace(products, rows)
    return [listing for listing in listings if listing.product_id in known]


def _differs(job: Any, spec: JobSpec) -> bool:
    other_hold = (job.hold, job.hold_detail) != (spec.reason, spec.detail)
    return (
        job.wanted_until is not None
        or job.priority != spec.priority
        or (other_hold and job.hold in _IMPORT_HOLDS)
    )


def _want(case: Case, spec: JobSpec, record: Import) -> dict[str, Any] | None:
    """Returns the span of imports that this closes, if the job begins a new one."""
    job, number, span = case.job, record.number, None
    returns = case.is_retired and job.wanted_until != number
    # A sample retires nothing, so a new span is what puts its jobs before those that they replace.
    if returns or (record.sample and job.wanted_from < number):
        until = job.wanted_until if returns else number
        span = {"job": job.pk, "wanted_from": job.wanted_from, "wanted_until": until}
        job.wanted_from = number
    job.wanted_until, job.priority = None, spec.priority
    if job.hold in _IMPORT_HOLDS:
        job.hold, job.hold_detail = spec.reason, spec.detail
    return span


def _retire(tx: Transaction, record: Import, pks: list[int]) -> None:
    """This moves no job: that is left to whatever settles them once the import is current."""
    closed = tx.execute(_RETIRE, {"pks": pks, "wanted_until": record.number}) if pks else ()
    for provider, state, first in closed:
        tx.job_counts[record.catalog, provider, state, first, 0] -= 1
        tx.job_counts[record.catalog, provider, state, first, record.number] += 1


def _insert(tx: Transaction, record: Import, specs: list[JobSpec]) -> None:
    origin = (record.catalog, record.number, tx.now)
    ready = (None, None, State.READY.value, Queue.BUY.value, *origin)
    held = (State.NEEDS_ATTENTION.value, None, *origin)
    rows = [(*s, s.reason, s.detail, *held) if s.reason else s + ready for s in specs]
    batches.copy(tx.connection, jobs, _NEW_JOB_COLUMNS, rows)
    for spec in specs:
        state = State.NEEDS_ATTENTION if spec.reason else State.READY
        tx.job_counts[record.catalog, spec.provider, state, record.number, 0] += 1


def _fold_counts(tx: Transaction, record: Import) -> None:
    """Spans that have begun or ended can no longer be told apart, so their counts are merged."""
    delete = job_counts.delete().where(job_counts.c.catalog == record.catalog)
    for catalog, provider, state, _, until, count in tx.execute(delete.returning(job_counts)):
        tx.job_counts[catalog, provider, state, 1, min(until, 1)] += count
