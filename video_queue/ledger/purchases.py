"""Recording an attempt before it is sent, and what came of sending it."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from importlib.metadata import version
from typing import Any, NamedTuple

from video_queue.ledger import capacity, pauses
from video_queue.ledger.capacity import Limits
from video_queue.ledger.catalog import catalogs
from video_queue.ledger.db.tables import attempts
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs.unit_of_work import UnitOfWork, unit_of_work
from video_queue.model.outcomes import Accepted, ErrorClass, Fault, Refused, SubmitOutcome, Unknown
from video_queue.model.records import Attempt, Clip, JobContext, Outcome
from video_queue.model.states import Queue, Reason, State
from video_queue.model.steps import Place, Step, next_step

_SOFTWARE_VERSION = version("video-queue")
_UNANSWERED = (Outcome.SENDING, Outcome.UNKNOWN, Outcome.ABANDONED)
# Held with no word from the provider, so any word from it lifts the hold.
_HOLDS_FOR_SILENCE = (Reason.UNKNOWN_SUBMIT, Reason.GIVEN_UP)


class Order(NamedTuple):
    """A request that is ready to leave."""

    case: JobContext
    adapter_version: str
    request_hash: str
    parameters: dict[str, Any]


class Sent(NamedTuple):
    case: JobContext
    attempt_number: int
    outcome: SubmitOutcome
    # Until the first poll or search.
    wait: float


def reserve(
    tx: Transaction, orders: Sequence[Order], lease_seconds: float, limits: Limits
) -> list[JobContext | None]:
    """Record an attempt for each order that fits every limit. The others lose their lease."""
    gates = pauses.lock(tx, {order.case.job.provider for order in orders})
    payers = catalogs.read(tx, {order.case.job.catalog for order in orders}, lock=True)
    room = capacity.room(tx, gates.values(), limits)
    funds = capacity.funds(tx, payers.values())

    def admit(work: UnitOfWork, order: Order) -> JobContext | None:
        if (case := work.held(order.case)) is None:
            return None
        job = case.job
        if job.state is State.SUBMITTING:
            # An earlier run of this transaction committed, and its reply was lost.
            return case
        price = case.policy.price(case.request)
        fits = room[job.provider] > 0 and price <= funds[job.catalog]
        if next_step(case) is not Step.BUY or payers[job.catalog].paused or not fits:
            work.release(case)
            return None
        room[job.provider] -= 1
        funds[job.catalog] -= price
        _open_attempt(work, case, order, price, lease_seconds)
        return case

    with unit_of_work(tx, (order.case.job for order in orders)) as work:
        return [admit(work, order) for order in orders]


def record_submits(tx: Transaction, submits: Sequence[Sent]) -> None:
    """The outcome is recorded whatever became of the lease."""
    _tell_gates(tx, submits)
    with unit_of_work(tx, (sent.case.job for sent in submits)) as work:
        for sent in submits:
            job = sent.case.job
            clip = work.cases[job.pk].clip
            attempt = clip.latest_attempt
            if attempt and attempt.number == sent.attempt_number and _awaits_reply(clip, attempt):
                _record_reply(tx, clip, attempt, sent.outcome)
            elif isinstance(sent.outcome, Accepted):
                _record_late_id(tx, sent, sent.outcome.provider_job_id)
            if case := work.held(sent.case):
                work.release(case, sent.wait)


def accept(tx: Transaction, clip: Clip, attempt: Attempt, provider_job_id: str) -> None:
    attempt.outcome, attempt.provider_job_id = Outcome.ACCEPTED, provider_job_id
    attempt.accepted_at, attempt.finished_at = tx.now, None
    if clip.hold in _HOLDS_FOR_SILENCE:
        clip.set_hold(None)


def hold_for_refusal(clip: Clip, fault: Fault) -> None:
    moderated = fault.error_class is ErrorClass.MODERATED
    clip.set_hold(Reason.MODERATED if moderated else Reason.BAD_INPUT, fault.message)


def _open_attempt(
    work: UnitOfWork, case: JobContext, order: Order, price: Decimal, lease_seconds: float
) -> None:
    job, clip, request, now = case.job, case.clip, case.request, work.tx.now
    clip.attempts += 1
    job.due_at = now + lease_seconds
    attempt = Attempt(
        clip_key=clip.key,
        number=clip.attempts,
        take=clip.take,
        job=job.pk,
        catalog=job.catalog,
        provider=job.provider,
        model=request.model,
        kind=request.kind,
        worker=work.tx.actor,
        software_version=_SOFTWARE_VERSION,
        adapter_version=order.adapter_version,
        parameters=order.parameters,
        request_hash=order.request_hash,
        reserved=price,
        cost=price,
        created_at=now,
        send_by=job.due_at,
    )
    clip.latest_attempt = work.attempts.add(attempt)
    work.move(job, Place(State.SUBMITTING, Queue.COLLECT))


def _tell_gates(tx: Transaction, submits: Sequence[Sent]) -> None:
    replies = Counter((sent.case.job.provider, type(sent.outcome)) for sent in submits)
    for name, gate in pauses.lock(tx, {name for name, _ in replies}).items():
        pauses.count_replies(tx, gate, replies[name, Accepted], replies[name, Unknown])
    for sent in submits:
        if not isinstance(sent.outcome, Accepted | Unknown):
            pauses.pause_for_fault(tx, sent.case.job.provider, sent.outcome.fault)


def _awaits_reply(clip: Clip, attempt: Attempt) -> bool:
    unanswered = attempt.outcome in _UNANSWERED and attempt.provider_job_id is None
    return unanswered and attempt.take == clip.take and clip.stored is None


def _record_reply(tx: Transaction, clip: Clip, attempt: Attempt, outcome: SubmitOutcome) -> None:
    attempt.http_status, attempt.provider_request_id = outcome.http_status, outcome.request_id
    if isinstance(outcome, Accepted):
        accept(tx, clip, attempt, outcome.provider_job_id)
        attempt.poll_url = outcome.poll_url
        return
    fault = outcome.fault
    attempt.error_class, attempt.error = fault.error_class.value, fault.message
    if isinstance(outcome, Unknown):
        attempt.send_by = min(attempt.send_by, tx.now)
        if attempt.outcome is Outcome.SENDING:
            attempt.outcome = Outcome.UNKNOWN
        return
    refused = isinstance(outcome, Refused)
    attempt.outcome = Outcome.REFUSED if refused else Outcome.NOT_SENT
    attempt.cost, attempt.finished_at = Decimal(), tx.now
    if clip.hold is Reason.UNKNOWN_SUBMIT:
        clip.set_hold(None)
    if refused and fault.error_class not in pauses.PAUSE_FOR:
        hold_for_refusal(clip, fault)


def _record_late_id(tx: Transaction, sent: Sent, provider_job_id: str) -> None:
    """The attempt was adopted or replaced while its worker was away."""
    job = sent.case.job
    unnamed = attempts.update().where(
        attempts.c.clip_key == job.clip_key,
        attempts.c.number == sent.attempt_number,
        attempts.c.provider_job_id.is_(None),
    )
    tx.execute(unnamed.values(provider_job_id=provider_job_id))
    tx.note(job.pk, f"a late reply gave attempt {sent.attempt_number} the id {provider_job_id}")
