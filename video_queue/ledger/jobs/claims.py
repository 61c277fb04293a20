"""Leases: claiming jobs, and giving them back."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, select

from video_queue.ledger import capacity
from video_queue.ledger.capacity import Lane, Limits
from video_queue.ledger.db.tables import catalogs, jobs
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs.unit_of_work import UnitOfWork, unit_of_work
from video_queue.model.records import JobContext
from video_queue.model.states import Queue, State
from video_queue.model.steps import Place, Step, next_step

_DUE = (
    select(jobs.c.pk)
    .where(jobs.c.queue == bindparam("queue"), jobs.c.due_at <= bindparam("now"))
    .order_by(jobs.c.due_at, jobs.c.pk)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
)
_NEXT_DUE = (
    select(jobs.c.due_at)
    .where(jobs.c.queue == Queue.COLLECT, jobs.c.due_at > bindparam("after"))
    .order_by(jobs.c.due_at)
    .limit(1)
)


class Appetite(NamedTuple):
    """The most jobs that a worker can take on from each queue."""

    collect: int
    render: int
    buy: int


class Claim(NamedTuple):
    cases: list[JobContext]
    # Paused providers that have jobs waiting and a probe due.
    to_probe: set[str]
    now: float
    # When the next poll, search or retry falls due.
    next_due: float | None


def claim(
    tx: Transaction, appetite: Appetite, lease_seconds: float, limits: Limits, catalog: str | None
) -> Claim:
    """Lease jobs. Outputs expire, so collecting is never narrowed to one catalog."""
    pks = _due(tx, Queue.COLLECT, appetite.collect, None)
    pks += _due(tx, Queue.RENDER, appetite.render, catalog)
    lanes = capacity.lanes(tx, catalog) if appetite.buy else []
    pks += _to_buy(tx, lanes, appetite.buy, limits)
    work = UnitOfWork(tx)
    cases = work.lock(pks)
    for case in cases:
        _lease(work, case, lease_seconds)
    work.save()
    to_probe = {lane.gate.name for lane in lanes if lane.gate.probe_is_due(tx.now)}
    return Claim(cases, to_probe, tx.now, tx.execute(_NEXT_DUE, {"after": tx.now}).scalar())


def release(tx: Transaction, claimed: Sequence[JobContext]) -> None:
    with unit_of_work(tx, (case.job for case in claimed)) as work:
        for case in filter(None, map(work.held, claimed)):
            work.release(case)


def look_again_now(tx: Transaction) -> None:
    """Bring forward the next look at each held job that is still watched."""
    watched = select(jobs.c.pk).where(
        jobs.c.catalog.in_(select(catalogs.c.name)),
        jobs.c.state == State.NEEDS_ATTENTION,
        jobs.c.queue == Queue.COLLECT,
        jobs.c.lease_token.is_(None),
    )
    unlocked = watched.with_for_update(skip_locked=True).scalar_subquery()
    tx.execute(jobs.update().where(jobs.c.pk.in_(unlocked)).values(due_at=tx.now))


def _due(tx: Transaction, queue: Queue, most: int, catalog: str | None) -> list[int]:
    if most <= 0:
        return []
    query = _DUE.where(jobs.c.catalog == catalog) if catalog else _DUE
    return list(tx.execute(query, {"queue": queue, "now": tx.now, "most": most}).scalars())


def _to_buy(tx: Transaction, lanes: list[Lane], most: int, limits: Limits) -> list[int]:
    """A guess made with no locks, which saves claiming jobs that `reserve` would turn back."""
    if not lanes:
        return []
    chosen: list[capacity.Candidate] = []
    for provider, room in capacity.room(tx, {lane.gate for lane in lanes}, limits).items():
        theirs = [lane for lane in lanes if lane.gate.name == provider]
        if (free := min(room - theirs[0].leased, most)) > 0:
            heads = (
                job for lane in theirs for job in capacity.affordable(tx, lane, free, lock=True)
            )
            chosen += sorted(heads)[:free]
    return [job.pk for job in sorted(chosen)[:most]]


def _lease(work: UnitOfWork, case: JobContext, lease_seconds: float) -> None:
    tx, job = work.tx, case.job
    if job.lease_token:
        tx.note(job.pk, f"the lease of {job.lease_owner} expired")
        tx.add_to_totals(job.catalog, tx.now, expired_leases=1)
    if job.state in (State.READY, State.RETRY_WAIT):
        work.move(job, Place(State.LEASED, Queue.COLLECT))
    if next_step(case) is Step.RENDER and job.state is State.LEASED:
        work.move(job, Place(State.DOWNLOADING, Queue.RENDER))
    job.lease_owner, job.lease_token = tx.actor, secrets.token_hex(8)
    job.due_at = tx.now + lease_seconds
