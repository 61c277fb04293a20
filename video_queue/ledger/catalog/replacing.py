"""Bringing some products' jobs into line with what an import lists for them."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any

from more_itertools import sliced
from sqlalchemy import bindparam, func, select

from video_queue.ledger.db import batches
from video_queue.ledger.db.tables import earlier_spans, jobs, products
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs.unit_of_work import job_unit
from video_queue.model.imports import Import, Listing
from video_queue.model.records import JobContext
from video_queue.model.specs import SLOT_FIELDS, JobSpec
from video_queue.model.states import IMPORT_HOLDS, JobHold, Queue, State

_PAGE = 5000
slot_of = attrgetter(*SLOT_FIELDS)
_NEW_JOB_COLUMNS = (
    *JobSpec._fields,
    *("hold", "hold_detail", "state", "queue", "catalog", "wanted_from", "entered_at", "turn"),
)
_STANDING = select(
    *jobs.c["pk", "id", "clip_key", "wanted_until", "hold", "hold_detail", "priority", "turn"],
    *jobs.c[SLOT_FIELDS],
)
_LAST_JOB = select(func.max(jobs.c.pk))
_KNOWN_PRODUCTS = select(products.c.product_id).where(
    products.c.catalog == bindparam("catalog"), batches.among(products.c.product_id, "ids")
)
_RETIRE = (
    jobs.update()
    .where(batches.among(jobs.c.pk, "pks"), jobs.c.wanted_until.is_(None))
    .returning(*jobs.c["provider", "state", "wanted_from"])
)


def standing_jobs(tx: Transaction, record: Import, listings: Sequence[Listing]) -> Sequence[Any]:
    theirs = jobs.c.product_id.in_([listing.product_id for listing in listings])
    return tx.execute(_STANDING.where(jobs.c.catalog == record.catalog, theirs)).all()


def replace_jobs(
    tx: Transaction, record: Import, listings: Sequence[Listing], may_retire: Callable[[Any], bool]
) -> None:
    specs = {spec.id: spec for listing in listings for spec in listing.jobs}
    standing = standing_jobs(tx, record, _list_products(tx, record, listings))
    kept = [job for job in standing if job.id in specs]
    stale = [job for job in kept if record.sample or _differs(job, specs[job.id])]
    for page in sliced(stale, _PAGE):
        with job_unit(tx, page) as unit:
            spans = [_want(unit.contexts[job.pk], specs[job.id], record) for job in page]
        tx.insert_or_replace(earlier_spans, list(filter(None, spans)))
    replaced = [job for job in standing if job.id not in specs]
    _retire(tx, record, [job.pk for job in replaced if may_retire(job)])
    known = {job.id for job in kept}
    new = [spec for spec in specs.values() if spec.id not in known]
    _insert(tx, record, new, _turns(tx, listings, standing))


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
        or (other_hold and job.hold in (None, *IMPORT_HOLDS))
    )


def _want(case: JobContext, spec: JobSpec, record: Import) -> dict[str, Any] | None:
    """Returns the span of imports that this closes, if the job begins a new one."""
    job, number, span = case.job, record.number, None
    returns = case.is_retired and job.wanted_until != number
    # A sample retires nothing, so a new span is what puts its jobs before those that they replace.
    if returns or (record.sample and job.wanted_from < number):
        until = job.wanted_until if returns else number
        span = {"job": job.pk, "wanted_from": job.wanted_from, "wanted_until": until}
        job.wanted_from = number
    job.wanted_until, job.priority = None, spec.priority
    if job.hold in (None, *IMPORT_HOLDS):
        job.hold, job.hold_detail = JobHold(spec.reason) if spec.reason else None, spec.detail
    return span


def _retire(tx: Transaction, record: Import, pks: list[int]) -> None:
    """This moves no job: that is left to whatever settles them once the import is current."""
    closed = tx.execute(_RETIRE, {"pks": pks, "wanted_until": record.number}) if pks else ()
    for provider, state, first in closed:
        tx.job_counts[record.catalog, provider, state, first, 0] -= 1
        tx.job_counts[record.catalog, provider, state, first, record.number] += 1


def _turns(tx: Transaction, listings: Sequence[Listing], standing: Sequence[Any]) -> dict[str, int]:
    """A product keeps its turn. New ones follow all others, in the order listed."""
    last = tx.execute(_LAST_JOB).scalar() or 0
    turns = {listing.product_id: turn for turn, listing in enumerate(listings, last + 1)}
    return turns | {job.product_id: job.turn for job in standing}


def _insert(tx: Transaction, record: Import, specs: list[JobSpec], turns: dict[str, int]) -> None:
    origin = (record.catalog, record.number, tx.now)
    ready = (None, None, State.READY.value, Queue.BUY.value, *origin)
    held = (State.NEEDS_ATTENTION.value, None, *origin)
    rows = [
        (*s, *((s.reason, s.detail, *held) if s.reason else ready), turns[s.product_id])
        for s in specs
    ]
    batches.copy(tx.connection, jobs, _NEW_JOB_COLUMNS, rows)
    for spec in specs:
        state = State.NEEDS_ATTENTION if spec.reason else State.READY
        tx.job_counts[record.catalog, spec.provider, state, record.number, 0] += 1
