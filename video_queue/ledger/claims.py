"""Leases: claiming jobs, keeping them, giving them back, and seeing whether work remains."""

import secrets
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, select, text, true

from video_queue.ledger import capacity, sweep
from video_queue.ledger.capacity import Lane, Limits
from video_queue.ledger.casework import Casework, casework
from video_queue.ledger.tables import catalogs, jobs, workers
from video_queue.ledger.transaction import Transaction
from video_queue.model.records import Case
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
_TIMED = jobs.c.queue.in_((Queue.COLLECT, Queue.RENDER)) & jobs.c.due_at.is_not(None)
# A client that froze or vanished halfway through a batch of statements counts as active, so
# Postgres's idle timeout would leave it its locks for good.
_END_STALLED_SESSIONS = text("""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user
      AND application_name = current_setting('application_name')
      AND state = 'active' AND wait_event_type = 'Client' AND backend_xid IS NOT NULL
      AND now() - state_change > current_setting('idle_in_transaction_session_timeout')::interval
""")


class Appetite(NamedTuple):
    """The most jobs that a worker can take on from each queue."""

    collect: int
    render: int
    buy: int


class Claim(NamedTuple):
    cases: list[Case]
    # Paused providers that have jobs waiting and a probe due.
    to_probe: set[str]
    now: float
    # When the next poll, search or retry falls due.
    next_due: float | None


class Outlook(NamedTuple):
    # A worker would find something to do at once.
    due: bool
    # More will get done with no help from a person, the budget or a paused provider.
    pending: bool
    # An import was cut short after it became current.
    unswept: bool


def claim(
    tx: Transaction, appetite: Appetite, lease_seconds: float, limits: Limits, catalog: str | None
) -> Claim:
    """Lease jobs. Outputs expire, so collecting is never narrowed to one catalog."""
    pks = _due(tx, Queue.COLLECT, appetite.collect, None)
    pks += _due(tx, Queue.RENDER, appetite.render, catalog)
    lanes = capacity.lanes(tx, catalog) if appetite.buy else []
    pks += _to_buy(tx, lanes, appetite.buy, limits)
    work = Casework(tx)
    cases = work.lock(pks)
    for case in cases:
        _lease(work, case, lease_seconds)
    work.save()
    to_probe = {lane.gate.name for lane in lanes if _probe_is_due(tx, lane)}
    return Claim(cases, to_probe, tx.now, tx.execute(_NEXT_DUE, {"after": tx.now}).scalar())


def heartbeat(
    tx: Transaction, leases: Collection[tuple[int, str]], lease_seconds: float, catalog: str | None
) -> None:
    """Extend these leases, given as job and token, and show that this worker is alive."""
    if tx.on_postgres:
        tx.execute(_END_STALLED_SESSIONS)
    until = tx.now + lease_seconds
    if leases:
        pks, tokens = zip(*leases, strict=True)
        ours = select(jobs.c.pk).where(jobs.c.pk.in_(pks), jobs.c.lease_token.in_(tokens))
        unlocked = ours.with_for_update(skip_locked=True).scalar_subquery()
        tx.execute(jobs.update().where(jobs.c.pk.in_(unlocked)).values(due_at=until))
    tx.insert_or_replace(workers, [{"name": tx.actor, "catalog": catalog, "alive_until": until}])


def sign_off(tx: Transaction) -> None:
    gone = (workers.c.name == tx.actor) | (workers.c.alive_until < tx.now)
    tx.execute(workers.delete().where(gone))


def live_workers(tx: Transaction) -> dict[str, str | None]:
    """Each live worker's name, with the catalog that it is limited to."""
    query = select(workers.c.name, workers.c.catalog).where(workers.c.alive_until > tx.now)
    return {row.name: row.catalog for row in tx.execute(query)}


def release(tx: Transaction, claimed: Sequence[Case]) -> None:
    with casework(tx, (case.job for case in claimed)) as work:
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


def outlook(tx: Transaction, catalog: str | None = None) -> Outlook:
    def any_job(condition: ColumnElement[bool]) -> bool:
        ours = jobs.c.catalog == catalog if catalog else true()
        first = select(jobs.c.pk).where(_TIMED, condition, ours)
        # The order keeps the planner on the index of due jobs.
        return tx.execute(first.order_by(jobs.c.queue, jobs.c.due_at).limit(1)).first() is not None

    lanes = [lane for lane in capacity.lanes(tx, catalog) if capacity.affordable(tx, lane, 1)]
    unswept = bool(sweep.unswept(tx))
    due = (
        any(lane.gate.pause is None or _probe_is_due(tx, lane) for lane in lanes)
        or any_job(jobs.c.due_at <= tx.now)
        or unswept
    )
    pending = (
        due
        or any(lane.gate.is_worth_waiting_for for lane in lanes)
        or any_job((jobs.c.state != State.NEEDS_ATTENTION) | jobs.c.lease_token.is_not(None))
    )
    return Outlook(due, pending, unswept)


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


def _probe_is_due(tx: Transaction, lane: Lane) -> bool:
    return lane.gate.probe_at is not None and lane.gate.probe_at <= tx.now


def _lease(work: Casework, case: Case, lease_seconds: float) -> None:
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
