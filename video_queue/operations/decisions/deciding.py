"""A person's decisions about jobs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain

from more_itertools import sliced

from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import refreshes, selection
from video_queue.ledger.jobs.unit_of_work import JobRef
from video_queue.model.buying.purchases import Kind
from video_queue.model.jobs.decisions import (
    Decision,
    JobFilter,
    named_part,
    subjects,
)
from video_queue.model.jobs.records import JobContext
from video_queue.model.jobs.states import Failure, JobHold, Reason, State
from video_queue.model.words import count
from video_queue.operations.backend import Backend
from video_queue.operations.decisions import stopping, unbought
from video_queue.operations.decisions.batches import BATCH, batches
from video_queue.operations.decisions.deferred_text import buying_deferred_text
from video_queue.operations.delivering import WITHDRAWING
from video_queue.purchasing import decisions

# Holds whose cause may pass by itself.
_PASSING_CAUSES = (*map(Reason, Failure), Reason.IMAGE_REVIEW)


@dataclass
class Decided:
    # The jobs that the decision was open to. The other jobs of their clips follow them.
    jobs: int = 0
    # Cancelled jobs that had been sent, and so run on until their clip is stored.
    running_on: int = 0
    # Matching jobs that `reject` or `reopen` passed over, and whose footage will still be bought.
    to_buy: int = 0
    images_still_missing: int = 0
    # Strings that a text model was asked for again, to no avail.
    text_still_missing: int = 0
    # Other catalogs, or a sample's live catalog, whose jobs use the same clips and so follow.
    reaches: list[str] = field(default_factory=list)
    # Other products of the same catalogs that share a part, such as a spoken line, and so follow.
    other_products: int = 0
    # Whether it set or lifted a stop that also covers future jobs.
    is_rule: bool = False


def decide(
    backend: Backend,
    decision: Decision,
    wanted: JobFilter,
    note: str | None = None,
    *,
    unasked: bool = False,
) -> Decided:
    """Apply any decision but ADOPT and SHORTEN_COPY to the matching jobs that it is open to."""
    with journaled(backend):
        if decision is Decision.CANCEL and stopping.is_rule(wanted):
            return Decided(*stopping.cancel_by_rule(backend, wanted, note), is_rule=True)
        if decision in (Decision.REJECT, Decision.REOPEN) and not (wanted.part or wanted.take):
            return _withdraw(backend, decision, wanted, note)
        result = _decide_each(backend, decision, wanted, note, unasked)
        if decision is Decision.RETRY and not unasked:
            freed = stopping.lift_cancels(backend, wanted, note)
            result.jobs, result.is_rule = result.jobs + (freed or 0), freed is not None
        return result


def reaches(backend: Backend, contexts: Sequence[JobContext], kind: Kind | None = None) -> set[str]:
    """The other catalogs that want a job with one of these jobs' clips, or other parts."""
    decided = [named_part(context, kind) or context.clip for context in contexts]
    own = {context.job.catalog for context in contexts}
    return {name for name, _ in backend.ledger.read(selection.products_wanting, decided)} - own


def requeue(backend: Backend, catalog: str) -> int:
    """Retry all that failed and cannot be paid for twice, and return how many jobs that is."""
    held = JobFilter(catalog=catalog, state=State.NEEDS_ATTENTION)
    return sum(
        decide(backend, Decision.RETRY, replace(held, reason=reason), unasked=True).jobs
        for reason in _PASSING_CAUSES
    )


def set_paused(
    backend: Backend, wanted: JobFilter, *, paused: bool, note: str | None = None
) -> str:
    """Stop or restart buying, and say for what. Clips already sent are still collected."""
    decision = Decision.PAUSE if paused else Decision.RESUME
    with journaled(backend):
        if not wanted.selects_once:
            change = stopping.pause_by_rule if paused else stopping.resume_by_rule
            if subject := change(backend, wanted, note):
                return subject
        return count(_decide_each(backend, decision, wanted, note).jobs, "job")


@contextmanager
def journaled(backend: Backend) -> Iterator[None]:
    """Decide on a ledger that has caught up, journal the decision, and buy the text it frees."""
    backend.try_sync()
    with buying_deferred_text(backend):
        try:
            yield
        finally:
            backend.try_sync()
        refreshes.finish(backend.ledger)


def shorten_copy(backend: Backend, job_id: str, text: str) -> None:
    from video_queue.operations import importing

    job = backend.ledger.read(selection.job_detail, job_id).context.job
    with journaled(backend):
        importing.shorten_copy(backend, job.catalog, job.product_id, text, job.locale)
    backend.ledger.write(decisions.record, job, Decision.SHORTEN_COPY, text)


def _withdraw(backend: Backend, decision: Decision, wanted: JobFilter, note: str | None) -> Decided:
    """Where a job has no footage yet, a rejection is about the video that stands in for it."""
    to_buy, stand_ins = backend.ledger.read(unbought.find, decision, wanted)
    also = stand_ins if decision is Decision.REJECT else []
    return replace(_decide_each(backend, decision, wanted, note, also=also), to_buy=to_buy)


def _products_following(
    tx: Transaction, refs: Sequence[JobRef], decision: Decision, kind: Kind | None
) -> set[tuple[str, str]]:
    """Those whose videos the decision would withdraw or bring back."""
    parts = [part for c in selection.contexts(tx, refs) for part in subjects(decision, c, kind)]
    if decision is Decision.APPROVE:
        parts = [part for part in parts if not part.is_ready]
    return selection.products_wanting(tx, parts)


def _decide_each(
    backend: Backend,
    decision: Decision,
    wanted: JobFilter,
    note: str | None,
    unasked: bool = False,
    also: Sequence[JobRef] = (),
) -> Decided:
    result = Decided()
    products: dict[str, set[str]] = defaultdict(set)
    failed_strings: dict[str, set[str]] = defaultdict(set)
    own: set[tuple[str, str]] = set()
    sharing: set[tuple[str, str]] = set()
    for batch in chain(batches(backend, decision, wanted), sliced(also, BATCH)):
        if decision in WITHDRAWING or (decision is Decision.APPROVE and wanted.selects_once):
            sharing |= backend.ledger.read(_products_following, batch, decision, wanted.part)
        decided = backend.ledger.write(
            decisions.decide, batch, decision, note, wanted.take, kind=wanted.part, unasked=unasked
        )
        result.reaches = sorted({*result.reaches, *reaches(backend, decided, wanted.part)})
        for context in decided:
            job = context.job
            result.jobs += 1
            own.add((job.catalog, job.product_id))
            result.running_on += decision is Decision.CANCEL and job.state is not State.CANCELLED
            loads_again = job.hold is JobHold.IMAGE_REVIEW or context.has_deferred_text
            if decision is Decision.ACCEPT_COPY or (decision is Decision.RETRY and loads_again):
                products[job.catalog].add(job.product_id)
            elif decision is Decision.RETRY and job.hold is JobHold.TEXT_REVIEW:
                failed = [each for each in context.copy if each.text is None] or context.copy
                failed_strings[job.catalog].update(each.id for each in failed)
    own_catalogs = {catalog for catalog, _ in own}
    result.other_products = sum(catalog in own_catalogs for catalog, _ in sharing - own)
    for catalog, ids in failed_strings.items():
        from video_queue.operations.decisions import copy

        result.text_still_missing += copy.retake(backend, catalog, ids)
    for catalog, ids in products.items():
        # Loads pandas, which the other decisions do without.
        from video_queue.operations import importing

        if decision is Decision.ACCEPT_COPY:
            importing.accept_copy(backend, catalog, ids)
        else:
            loaded = importing.recheck_images(backend, catalog, ids)
            result.images_still_missing += len(ids) - loaded
    return result
