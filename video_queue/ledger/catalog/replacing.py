"""Bringing some products' jobs into line with what an import lists for them."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from more_itertools import sliced
from sqlalchemy import bindparam, case, exists, func, select

from video_queue.ledger.db import batches
from video_queue.ledger.db.tables import earlier_spans, jobs, products, substitutes
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import stops
from video_queue.ledger.jobs.unit_of_work import job_unit
from video_queue.model.catalog.imports import Import, Listing
from video_queue.model.jobs.records import Job, JobContext
from video_queue.model.jobs.states import IMPORT_HOLDS, JobHold, Queue, State
from video_queue.model.specs import JobSpec, Overlay
from video_queue.storage import keys

_PAGE = 5000
_NEW_JOB_COLUMNS = (
    *JobSpec._fields,
    *("hold", "hold_detail", "state", "queue", "catalog", "wanted_from", "entered_at"),
    *("turn", "parent_id"),
)
_HAS_SUBSTITUTE = exists().where(substitutes.c.purchase_key == jobs.c.clip_key)
_STANDING = select(
    *jobs.c["pk", "id", "clip_key", "wanted_until", "hold", "hold_detail", "priority", "turn"],
    *jobs.c["copy", "claims", "overlay"],
    # Only where a substitute serves the job can its request change.
    case((_HAS_SUBSTITUTE, jobs.c.request)).label("request"),
    *jobs.c["product_id", "parent_id"],
)
_LAST_JOB = select(func.max(jobs.c.pk))
_KNOWN_PRODUCTS = select(products.c.product_id).where(
    products.c.catalog == bindparam("catalog"), batches.among(products.c.product_id, "ids")
)
_OFFERS = (
    select(products.c.offer_ids)
    .where(products.c.catalog == jobs.c.catalog, products.c.product_id == jobs.c.product_id)
    .scalar_subquery()
)
_RETIRE = (
    jobs.update()
    .where(batches.among(jobs.c.pk, "pks"), jobs.c.wanted_until.is_(None))
    .values(last_offers=case((jobs.c.video_size.is_not(None), _OFFERS)))
    .returning(*jobs.c["provider", "state", "wanted_from"])
)


def _standing_jobs(tx: Transaction, record: Import, listings: Sequence[Listing]) -> Sequence[Any]:
    theirs = (jobs.c.catalog == record.scope) & batches.among(jobs.c.product_id, "ids")
    ids = [listing.product_id for listing in listings]
    return tx.execute(_STANDING.where(theirs), {"ids": ids}).all() if ids else ()


def replace_jobs(tx: Transaction, record: Import, listings: Sequence[Listing]) -> None:
    specs = {spec.id: spec for listing in listings for spec in listing.jobs}
    standing = _standing_jobs(tx, record, _known(tx, record, listings))
    kept = [job for job in standing if job.id in specs]
    parents = {listing.product_id: listing.parent_id for listing in listings}
    stale = [
        job
        for job in kept
        if _differs(job, specs[job.id]) or job.parent_id != parents[job.product_id]
    ]
    for page in sliced(stale, _PAGE):
        with job_unit(tx, page) as unit:
            spans = [_want(unit.contexts[job.pk], specs[job.id], record) for job in page]
            for context in unit.contexts.values():
                context.job.parent_id = parents[context.job.product_id]
            stops.attach(tx, list(unit.contexts.values()))
        tx.insert_or_replace(earlier_spans, list(filter(None, spans)))
    replaced = [job for job in standing if job.id not in specs]
    _retire(tx, record, [job.pk for job in replaced])
    columns = products.columns.keys()
    rows = [dict(zip(columns, (record.scope, *item[:4]), strict=True)) for item in listings]
    tx.insert_or_replace(products, rows)
    known = {job.id for job in kept}
    new = [spec for spec in specs.values() if spec.id not in known]
    _insert(tx, record, new, _turns(tx, listings, standing), parents)


def _known(tx: Transaction, record: Import, listings: Sequence[Listing]) -> list[Listing]:
    """Return the products that were known before, since no others can have jobs.

    Asking `jobs` instead would scan it for every batch, as Postgres knows nothing of new rows.
    """
    ids = [listing.product_id for listing in listings]
    known = set(tx.execute(_KNOWN_PRODUCTS, {"catalog": record.scope, "ids": ids}).scalars())
    return [listing for listing in listings if listing.product_id in known]


def _differs(job: Any, spec: JobSpec) -> bool:
    other_hold = (job.hold, job.hold_detail) != (spec.reason, spec.detail)
    return (
        job.wanted_until is not None
        or (job.priority, job.copy, job.claims) != (spec.priority, spec.copy, spec.claims)
        or job.overlay != spec.overlay
        or job.request not in (None, spec.request)
        or (other_hold and job.hold in (None, *IMPORT_HOLDS))
    )


def _want(context: JobContext, spec: JobSpec, record: Import) -> dict[str, Any] | None:
    """Returns the span of imports that this closes, if the job begins a new one."""
    job, number, span = context.job, record.number, None
    if context.is_retired and job.wanted_until != number:
        span = {"job": job.pk, "wanted_from": job.wanted_from, "wanted_until": job.wanted_until}
        job.wanted_from = number
    job.wanted_until, job.priority = None, spec.priority
    job.provider, job.request, job.copy = spec.provider, spec.request, spec.copy
    if job.video_size is None or _shows_another_day(job, spec):
        # With no take it is rendered again, and its parts keep their verdicts.
        job.take = None
    job.overlay, job.claims, job.last_offers = spec.overlay, spec.claims, None
    if job.hold in (None, *IMPORT_HOLDS):
        job.hold, job.hold_detail = JobHold(spec.reason) if spec.reason else None, spec.detail
    return span


def _shows_another_day(job: Job, spec: JobSpec) -> bool:
    """Say whether the price's last day has changed. An older renderer's video shows none."""
    if job.overlay == spec.overlay or not keys.is_current_video(job.video_key or ""):
        return False
    return Overlay.of_job(job.overlay).price_until != Overlay.of_job(spec.overlay).price_until


def _retire(tx: Transaction, record: Import, pks: list[int]) -> None:
    """Stop wanting these jobs from this import on. The sweep changes their states later."""
    closed = tx.execute(_RETIRE, {"pks": pks, "wanted_until": record.number}) if pks else ()
    for (provider, state, first), number in Counter(map(tuple, closed)).items():
        tx.job_counts[record.scope, provider, state, first, 0] -= number
        tx.job_counts[record.scope, provider, state, first, record.number] += number


def _turns(tx: Transaction, listings: Sequence[Listing], standing: Sequence[Any]) -> dict[str, int]:
    """A product keeps its turn. New ones follow all others, in the order listed."""
    last = tx.execute(_LAST_JOB).scalar() or 0
    turns = {listing.product_id: turn for turn, listing in enumerate(listings, last + 1)}
    return turns | {job.product_id: job.turn for job in standing}


def _insert(
    tx: Transaction,
    record: Import,
    specs: list[JobSpec],
    turns: dict[str, int],
    parents: dict[str, str | None],
) -> None:
    origin = (record.scope, record.number, tx.now)
    ready = (None, None, State.READY.value, Queue.BUY.value, *origin)
    held = (State.NEEDS_ATTENTION.value, None, *origin)
    of_product = {id_: (turns[id_], parent) for id_, parent in parents.items()}
    rows = [
        (*s, *((s.reason, s.detail, *held) if s.reason else ready), *of_product[s.product_id])
        for s in specs
    ]
    batches.copy(tx.connection, jobs, _NEW_JOB_COLUMNS, rows)
    for spec in specs:
        state = State.NEEDS_ATTENTION if spec.reason else State.READY
        tx.job_counts[record.scope, spec.provider, state, record.number, 0] += 1
