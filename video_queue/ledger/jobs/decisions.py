"""Carrying out a person's decisions, and keeping them in the history."""

from collections.abc import Collection, Sequence

from video_queue.ledger import pauses, reconciliation
from video_queue.ledger.catalog import catalogs
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs.unit_of_work import JobRef, unit_of_work
from video_queue.ledger.purchases import accept
from video_queue.model.decisions import (
    RETRIABLE_CLIP_HOLDS,
    RETRIABLE_JOB_HOLDS,
    Decision,
    choices,
)
from video_queue.model.errors import UserError
from video_queue.model.records import JobContext, Verdict
from video_queue.model.states import Pause, Reason


def decide(
    tx: Transaction,
    refs: Sequence[JobRef],
    decision: Decision,
    note: str | None = None,
    take: int | None = None,
) -> list[JobContext]:
    """Apply the decision to those of the jobs that it is open to, and return them.

    `take` keeps a verdict on one take from landing on its successor.
    """
    with unit_of_work(tx, refs) as work:
        meant = [case for case in work.cases.values() if take in (None, case.clip.take)]
        decided = [case for case in meant if decision in choices(case)]
        for case in decided:
            record(tx, case.job, decision, note)
            # Another job of the same clip may just have settled it for all of them.
            if decision in choices(case):
                _apply(tx, case, decision, note)
    return decided


def adopt(tx: Transaction, ref: JobRef, provider: str, provider_job_id: str) -> JobContext:
    pauses.lock(tx, [provider])
    if (provider, provider_job_id) in reconciliation.owned(tx, [provider_job_id]):
        raise UserError(f"{provider_job_id} already belongs to another attempt.")
    with unit_of_work(tx, [ref]) as work:
        case = work.cases[ref.pk]
        if Decision.ADOPT not in choices(case) or case.clip.open_attempt is None:
            raise UserError("That job has no unknown submit to adopt an id for.")
        record(tx, ref, Decision.ADOPT, provider_job_id)
        accept(tx, case.clip, case.clip.open_attempt, provider_job_id)
    return case


def record(tx: Transaction, job: JobRef, decision: Decision, note: str | None) -> None:
    tx.note(job.pk, f"decision: {decision}" + (f" ({note})" if note else ""))


def set_providers_paused(
    tx: Transaction, names: Collection[str], *, paused: bool, note: str | None
) -> None:
    for gate in pauses.lock(tx, names).values():
        if paused:
            pauses.pause(tx, gate.name, Pause.PERSON, note or f"Paused by {tx.actor}.")
        elif gate.pause:
            pauses.resume(tx, gate.name)


def set_catalog_paused(tx: Transaction, catalog: str, *, paused: bool) -> None:
    catalogs.update(tx, catalog, paused=paused)
    tx.note(None, f"{'paused' if paused else 'resumed'} the catalog {catalog}")


def _apply(tx: Transaction, case: JobContext, decision: Decision, note: str | None) -> None:
    job, clip, take = case.job, case.clip, case.clip.stored
    match decision:
        case Decision.APPROVE if take:
            take.verdict = Verdict.APPROVED
            clip.set_hold(None)
        case Decision.REJECT if take:
            take.verdict = Verdict.REJECTED
            clip.set_hold(Reason.REJECTED, note)
        case Decision.RETAKE if take:
            take.verdict = Verdict.REJECTED
            clip.take, clip.stored, clip.faults = clip.take + 1, None, {}
            clip.set_hold(None)
        case Decision.RETRY:
            if job.hold in RETRIABLE_JOB_HOLDS:
                job.hold = None if job.clip_key else Reason.IMAGE_REVIEW
            if clip.hold in RETRIABLE_CLIP_HOLDS:
                clip.set_hold(None)
            clip.faults = {}
        case Decision.RESUBMIT:
            reconciliation.abandon(tx, case, "a person chose to send it again")
            clip.faults = {}
            clip.set_hold(None)
        case Decision.GIVE_UP:
            reconciliation.abandon(tx, case, "a person gave up")
            clip.set_hold(Reason.GIVEN_UP, note)
        case Decision.CANCEL:
            job.hold = Reason.CANCELLED
        case Decision.PAUSE:
            job.hold, job.hold_detail = Reason.PAUSED, note
        case Decision.RESUME:
            job.hold = job.hold_detail = None
        case Decision.ACCEPT_COPY:
            # Expanding the product again lifts the hold; only the history is written here.
            pass
        case _:
            raise ValueError(f"{decision} needs more than a job")
