"""Settling a submit whose outcome is unknown, from the provider's history."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import select

from video_queue.ledger import pauses
from video_queue.ledger.db.tables import attempts
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs.unit_of_work import unit_of_work
from video_queue.ledger.purchases import accept
from video_queue.model.records import Attempt, JobContext, Outcome
from video_queue.model.states import Reason
from video_queue.plan import FREE_PROVIDER

_MOST_RESUBMITS = 2
_LONGEST_FIRST_GAP = 5
_KEEP_LOOKING_SECONDS = 24 * 3600


class Search(NamedTuple):
    case: JobContext
    # When the listing began. None if the provider keeps no history.
    begun_at: float | None
    # The ids of entries that echo the request exactly, oldest first.
    matches: Sequence[str] = ()
    error: str | None = None


def record_searches(tx: Transaction, searches: Sequence[Search], window: float) -> None:
    # The lock also keeps two workers from adopting one id.
    gates = pauses.lock(tx, {search.case.job.provider for search in searches})
    taken = owned(tx, [id_ for search in searches for id_ in search.matches])
    healed = set()
    with unit_of_work(tx, (search.case.job for search in searches)) as work:
        for search in searches:
            if (case := work.held(search.case)) is None:
                continue
            attempt, provider = case.attempt, case.job.provider
            if attempt is None or attempt.provider_job_id:
                work.release(case)
            elif free := [id_ for id_ in search.matches if (provider, id_) not in taken]:
                taken.add((provider, free[0]))
                accept(tx, case.clip, attempt, free[0])
                tx.note(case.job.pk, f"found in the provider's history as {free[0]}")
                healed.add(provider)
                work.release(case)
            else:
                work.release(case, _record_no_match(tx, case, attempt, search, window))
    for provider in healed:
        pauses.count_adoption(tx, gates[provider])


def owned(tx: Transaction, ids: Collection[str]) -> set[tuple[str, str]]:
    """Those of a few thousand provider ids that an attempt owns, each with its provider."""
    query = select(attempts.c.provider, attempts.c.provider_job_id)
    return {
        (row[0], row[1]) for row in tx.execute(query.where(attempts.c.provider_job_id.in_(ids)))
    }


def abandon(tx: Transaction, case: JobContext, why: str) -> None:
    """Write off the clip's open attempt. It stays spent, since it may have been charged."""
    if attempt := case.clip.open_attempt:
        attempt.outcome, attempt.finished_at = Outcome.ABANDONED, tx.now
        tx.note(attempt.job, f"{why}; attempt {attempt.number} may have cost ${attempt.cost:.2f}")


def _record_no_match(
    tx: Transaction, case: JobContext, attempt: Attempt, search: Search, window: float
) -> float | None:
    """Apply the plan's policy if it is time, and return the wait before the next look."""
    clip, age = case.clip, tx.now - attempt.created_at
    attempt.outcome = Outcome.UNKNOWN
    if search.begun_at is not None and search.begun_at < attempt.send_by + window:
        return _next_look(tx, min(window / 4, _LONGEST_FIRST_GAP), 0)
    if search.error is None and _may_resubmit(case):
        clip.count_fault(Reason.UNKNOWN_SUBMIT)
        abandon(tx, case, "sending again after an unknown submit")
        clip.set_hold(None)
        return 0
    clip.set_hold(Reason.UNKNOWN_SUBMIT, _explanation(attempt, search))
    if search.begun_at is None or age > _KEEP_LOOKING_SECONDS:
        return None
    return _next_look(tx, window / 4, age / 10)


def _may_resubmit(case: JobContext) -> bool:
    within_bounds = case.clip.faults.get(Reason.UNKNOWN_SUBMIT, 0) < _MOST_RESUBMITS
    by_policy = case.rules.on_unknown == "resubmit" and within_bounds
    return by_policy or case.job.provider == FREE_PROVIDER


def _next_look(tx: Transaction, beat: float, at_least: float) -> float:
    """Looks fall on a shared beat, so that one listing serves every open case."""
    return (math.floor((tx.now + at_least) / beat) + 1) * beat - tx.now


def _explanation(attempt: Attempt, search: Search) -> str:
    if search.begun_at is None:
        finding = "It keeps no history that can be searched."
    elif search.error:
        finding = f"Its history could not be read: {search.error}"
    else:
        finding = "Its history shows no such job so far."
    return f"{attempt.provider} may have charged for this clip, but gave no id. {finding}"
