"""A person's decisions about jobs, and what they would cost."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import partial
from itertools import chain
from typing import Any

from more_itertools import map_reduce, sliced

from video_queue.ledger.catalog import catalogs
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import parts, refreshes, selection
from video_queue.ledger.jobs.unit_of_work import JobRef
from video_queue.model.buying.purchases import Kind
from video_queue.model.catalog.catalogs import is_sample, live_name
from video_queue.model.jobs.decisions import (
    MAY_BUY,
    Cost,
    Decision,
    JobFilter,
    cost_for,
    costs,
    is_open,
    named_part,
    subjects,
)
from video_queue.model.jobs.records import JobContext
from video_queue.model.jobs.states import Failure, JobHold, Reason, State
from video_queue.model.words import count, dollars, listed
from video_queue.operations.backend import Backend
from video_queue.operations.decisions import stopping, unbought
from video_queue.purchasing import decisions
from video_queue.purchasing.budgets import Funds

_BATCH = 1000
# Unless the filter says otherwise, so that a bulk decision cannot undo an earlier one.
_USUAL_STATE = {
    Decision.APPROVE: State.REVIEW,
    **dict.fromkeys(
        (
            Decision.RETRY,
            Decision.RESUBMIT,
            Decision.NOT_CHARGED,
            Decision.GIVE_UP,
            Decision.RESUME,
            Decision.ACCEPT_COPY,
        ),
        State.NEEDS_ATTENTION,
    ),
}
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
    # Whether it set or lifted a stop that also covers future jobs.
    is_rule: bool = False


@dataclass(frozen=True)
class Price:
    """What a decision would buy."""

    purchases: Mapping[Kind, int]
    cost: Decimal
    # Says so if a budget would keep some of it waiting.
    warning: str | None = None

    @property
    def clips(self) -> int:
        return self.purchases.get(Kind.CLIP, 0)

    @property
    def what(self) -> str:
        """Such as "2 stills and 2 clips"."""
        return listed([count(number, kind.noun) for kind, number in self.purchases.items()])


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


def price(backend: Backend, decision: Decision, wanted: JobFilter) -> Price:
    """What the decision would buy again for the matching jobs."""
    if decision not in MAY_BUY:
        return Price({}, Decimal())
    backend.try_sync()
    batches = _batches(backend, decision, wanted)
    found = (each for batch in batches for each in backend.ledger.read(selection.contexts, batch))
    open_to = (each for each in found if is_open(decision, each, wanted.take, wanted.part))
    return price_for(backend, decision, open_to, wanted.part, wanted.take)


def costs_of_take(
    backend: Backend, decision: Decision, take: int | None, context: JobContext, kind: Kind | None
) -> list[Cost]:
    """What the decision would buy for one job, if it is about that take."""
    still = context.still
    goes_back = still and named_part(context, kind) is still and take not in (None, still.take)
    if not (goes_back and take and decision is Decision.APPROVE):
        return costs(decision, context, kind)
    # An earlier still needs a clip only if none was made of it.
    is_made = backend.ledger.read(parts.last_take_from, context.clip.key, take)
    return [] if is_made else [cost_for(context, context.clip)]


def price_for(
    backend: Backend,
    decision: Decision,
    contexts: Iterable[JobContext],
    kind: Kind | None = None,
    take: int | None = None,
) -> Price:
    costs_of = partial(costs_of_take, backend, decision, take)
    bought: dict[str, tuple[str, Cost]] = {}
    stills: set[str] = set()
    for context in contexts:
        bought |= {cost.key: (context.job.catalog, cost) for cost in costs_of(context, kind)}
        decided = [named_part(context, kind)] if take else subjects(decision, context, kind)
        if context.still and context.still in decided:
            stills.add(context.still.key)
    # A verdict on a still reaches every clip that starts from it.
    for keys in sliced(sorted(stills), _BATCH):
        for other in backend.ledger.read(selection.sharing_stills, keys):
            for cost in () if other.stops else costs_of(other, Kind.STILL):
                bought.setdefault(cost.key, (other.job.catalog, cost))
    needed: defaultdict[str, Decimal] = defaultdict(Decimal)
    for catalog, cost in bought.values():
        needed[catalog] += cost.price
    funds = backend.ledger.read(lambda tx: Funds(tx, catalogs.read(tx)))
    warnings = [
        f"The budget of {live_name(name)} has {dollars(funds.left(name))} left, so the purchase "
        "will wait until you raise it."
        for name, amount in needed.items()
        # Saying that a submit was free gives back what the next one needs.
        if amount > funds.left(name) and decision is not Decision.NOT_CHARGED
    ]
    if warnings and decision is Decision.RETAKE:
        warnings.append("The videos are withdrawn at once; approving the take brings them back.")
    kinds = Counter(cost.kind for _, cost in bought.values())
    return Price(kinds, sum(needed.values(), Decimal()), " ".join(warnings) or None)


def reaches(backend: Backend, contexts: Sequence[JobContext], kind: Kind | None = None) -> set[str]:
    """The other catalogs that want a job with one of these jobs' clips, or other parts."""
    decided = [named_part(context, kind) or context.clip for context in contexts]
    own = {context.job.catalog for context in contexts}
    return backend.ledger.read(selection.catalogs_wanting, decided) - own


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
        if not (wanted.ids or wanted.state or wanted.reason or wanted.clip_key):
            change = stopping.pause_by_rule if paused else stopping.resume_by_rule
            if subject := change(backend, wanted, note):
                return subject
        return count(_decide_each(backend, decision, wanted, note).jobs, "job")


@contextmanager
def journaled(backend: Backend) -> Iterator[None]:
    """Decide on a ledger that has caught up, and leave the decision in the journal."""
    backend.try_sync()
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
    for batch in chain(_batches(backend, decision, wanted), sliced(also, _BATCH)):
        decided = backend.ledger.write(
            decisions.decide, batch, decision, note, wanted.take, kind=wanted.part, unasked=unasked
        )
        result.reaches = sorted({*result.reaches, *reaches(backend, decided, wanted.part)})
        for context in decided:
            job = context.job
            result.jobs += 1
            result.running_on += decision is Decision.CANCEL and job.state is not State.CANCELLED
            lacks_image = decision is Decision.RETRY and job.hold is JobHold.IMAGE_REVIEW
            if lacks_image or decision is Decision.ACCEPT_COPY:
                products[job.catalog].add(job.product_id)
            if decision is Decision.RETRY and job.hold is JobHold.TEXT_REVIEW:
                failed = [each for each in context.copy if each.text is None] or context.copy
                failed_strings[job.catalog].update(each.id for each in failed)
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


def _samples_beside_live_footage(tx: Transaction, wanted: JobFilter) -> set[int]:
    """The matching sample jobs whose product has live footage, which a retake passes over."""

    def matching(**fields: Any) -> list[JobContext]:
        refs = selection.find(tx, replace(wanted, **fields))
        return [each for page in sliced(refs, _BATCH) for each in selection.contexts(tx, page)]

    spared: set[int] = set()
    names = {each.name for each in selection.named_catalogs(tx, wanted.catalog)}
    for sample in (name for name in names if is_sample(name) and live_name(name) in names):
        live = live_name(sample)
        by_product = map_reduce(matching(catalog=sample), lambda each: each.job.product_id)
        for product_id, contexts in by_product.items():
            both = matching(catalog=live, product_id=product_id)
            if any(each.job.catalog == live and each.clip.stored for each in both):
                spared.update(each.job.pk for each in contexts)
    return spared


def _batches(backend: Backend, decision: Decision, wanted: JobFilter) -> Iterator[list[JobRef]]:
    """The matching jobs, in batches that keep a clip's jobs together for one retake."""
    names_a_take = wanted.take and wanted.product_id
    if not (wanted.ids or wanted.clip_key or wanted.state or wanted.reason or names_a_take):
        wanted = replace(wanted, state=_USUAL_STATE.get(decision))
    by_clip: dict[str | int, list[JobRef]] = defaultdict(list)
    spares = decision is Decision.RETAKE and not (wanted.ids or wanted.clip_key)
    spared = backend.ledger.read(_samples_beside_live_footage, wanted) if spares else set()
    for ref in backend.ledger.read(selection.find, wanted):
        if ref.pk not in spared:
            by_clip[ref.clip_key or ref.pk].append(ref)
    batch: list[JobRef] = []
    for refs in by_clip.values():
        batch += refs
        if len(batch) >= _BATCH:
            yield batch
            batch = []
    if batch:
        yield batch
