"""A person's decisions about jobs, catalogs and providers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import get_args

from video_queue.ledger.jobs import decisions, selection
from video_queue.ledger.jobs.unit_of_work import JobRef
from video_queue.model.decisions import MAY_BUY, Decision, JobFilter, buys_again, choices
from video_queue.model.errors import UserError
from video_queue.model.states import SAFE_TO_RETRY, Reason, State
from video_queue.model.words import count, did_you_mean
from video_queue.operations.backend import Backend
from video_queue.plan import ProviderName

_BATCH = 1000
# Unless the filter says otherwise, so that a bulk decision cannot undo an earlier one.
_USUAL_STATE = {
    Decision.APPROVE: State.REVIEW,
    **dict.fromkeys(
        (
            Decision.RETRY,
            Decision.RESUBMIT,
            Decision.GIVE_UP,
            Decision.RESUME,
            Decision.ACCEPT_COPY,
        ),
        State.NEEDS_ATTENTION,
    ),
}


@dataclass
class Decided:
    # The jobs that the decision was open to. The other jobs of their clips follow them.
    jobs: int = 0
    # Cancelled jobs that had been sent, and so run on until their clip is stored.
    running_on: int = 0
    images_still_missing: int = 0


@dataclass(frozen=True)
class Price:
    clips: int
    cost: Decimal


def decide(
    backend: Backend, decision: Decision, wanted: JobFilter, note: str | None = None
) -> Decided:
    """Apply any decision but ADOPT and SHORTEN_COPY to the matching jobs that it is open to."""
    result = Decided()
    products: dict[str, set[str]] = defaultdict(set)
    for batch in _batches(backend, decision, wanted):
        decided = backend.ledger.write(decisions.decide, batch, decision, note, wanted.take)
        for case in decided:
            result.jobs += 1
            result.running_on += decision is Decision.CANCEL and case.attempt is not None
            lacks_image = decision is Decision.RETRY and case.job.hold is Reason.IMAGE_REVIEW
            if lacks_image or decision is Decision.ACCEPT_COPY:
                products[case.job.catalog].add(case.job.product_id)
    for catalog, ids in products.items():
        # Loads pandas, which the other decisions do without.
        from video_queue.operations import importing

        if decision is Decision.ACCEPT_COPY:
            importing.accept_copy(backend, catalog, ids)
        else:
            result.images_still_missing += len(ids) - importing.recheck_images(
                backend, catalog, ids
            )
    return result


def price(backend: Backend, decision: Decision, wanted: JobFilter) -> Price:
    """What the decision would buy again for the matching jobs."""
    if decision not in MAY_BUY:
        return Price(0, Decimal())
    prices = {
        case.clip.key: case.policy.price(case.request)
        for batch in _batches(backend, decision, wanted)
        for case in backend.ledger.read(selection.cases, batch)
        if decision in choices(case) and buys_again(decision, case)
    }
    return Price(len(prices), sum(prices.values(), Decimal()))


def requeue(backend: Backend, catalog: str) -> int:
    """Retry all that cannot be paid for twice, which never includes an unknown submit."""
    held = JobFilter(catalog=catalog, state=State.NEEDS_ATTENTION)
    reasons = (*SAFE_TO_RETRY, Reason.IMAGE_REVIEW)
    return sum(decide(backend, Decision.RETRY, replace(held, reason=why)).jobs for why in reasons)


def shorten_copy(backend: Backend, job_id: str, text: str) -> None:
    from video_queue.operations import importing

    job = backend.ledger.read(selection.story, job_id).case.job
    importing.shorten_copy(backend, job.catalog, job.product_id, text, job.locale)
    backend.ledger.write(decisions.record, job, Decision.SHORTEN_COPY, text)


def set_paused(
    backend: Backend, wanted: JobFilter, *, paused: bool, note: str | None = None
) -> str:
    """Stop or restart buying, and say for what. Clips already sent are still collected.

    An empty filter means every provider. A provider or a catalog alone is paused as a whole,
    so that jobs imported later wait too.
    """
    everything = wanted == JobFilter()
    subjects = []
    if everything or wanted == JobFilter(provider=wanted.provider):
        names = get_args(ProviderName)
        if wanted.provider and wanted.provider not in names:
            hint = did_you_mean(wanted.provider, names)
            raise UserError(f"There is no provider {wanted.provider!r}. {hint}")
        names = (wanted.provider,) if wanted.provider else names
        backend.ledger.write(decisions.set_providers_paused, names, paused=paused, note=note)
        subjects.append(wanted.provider or "every provider")
    if wanted == JobFilter(catalog=wanted.catalog) and not (everything and paused):
        for catalog in backend.ledger.read(selection.named_catalogs, wanted.catalog):
            if catalog.paused != paused or wanted.catalog:
                backend.ledger.write(decisions.set_catalog_paused, catalog.name, paused=paused)
                subjects.append(f"the catalog {catalog.name}")
    if not (paused and subjects):
        jobs = decide(backend, Decision.PAUSE if paused else Decision.RESUME, wanted, note).jobs
        if jobs or not subjects:
            subjects.append(count(jobs, "job"))
    return " and ".join(subjects)


def _batches(backend: Backend, decision: Decision, wanted: JobFilter) -> Iterator[list[JobRef]]:
    """The jobs of one clip stay in one batch, so that a retake is asked for once."""
    if not (wanted.ids or wanted.clip_key or wanted.state or wanted.reason):
        wanted = replace(wanted, state=_USUAL_STATE.get(decision))
    by_clip: dict[str | int, list[JobRef]] = defaultdict(list)
    for ref in backend.ledger.read(selection.find, wanted):
        by_clip[ref.clip_key or ref.pk].append(ref)
    batch: list[JobRef] = []
    for refs in by_clip.values():
        batch += refs
        if len(batch) >= _BATCH:
            yield batch
            batch = []
    if batch:
        yield batch
