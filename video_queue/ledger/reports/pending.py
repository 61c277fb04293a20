"""Whether a worker has anything to do now, or anything to wait for."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, select, true

from video_queue.ledger import capacity
from video_queue.ledger.capacity import Limits
from video_queue.ledger.catalog import sweep
from video_queue.ledger.db.tables import jobs
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import counts
from video_queue.model.states import Queue, State

_TIMED = jobs.c.queue.in_((Queue.COLLECT, Queue.RENDER)) & jobs.c.due_at.is_not(None)
_UNDER_WAY = (jobs.c.state != State.NEEDS_ATTENTION) | jobs.c.lease_token.is_not(None)


class PendingWork(NamedTuple):
    # A worker would find something to do at once.
    due: bool
    # More will get done with no help from a person, the budget or a paused provider.
    pending: bool
    # An import was cut short after it became current.
    unswept: bool


def pending_work(tx: Transaction, limits: Limits, catalog: str | None = None) -> PendingWork:
    ours = jobs.c.catalog == catalog if catalog else true()
    held = capacity.held_slots(tx)
    gates = [
        lane.gate
        for lane in capacity.lanes(tx, catalog)
        if held[lane.gate.name] < limits(lane.gate.name).max_in_flight
        and capacity.affordable(tx, lane, 1)
    ]
    unswept = bool(sweep.unswept(tx))
    due = (
        any(gate.pause is None or gate.probe_is_due(tx.now) for gate in gates)
        or _any_timed(tx, ours & (jobs.c.due_at <= tx.now))
        or unswept
    )
    pending = (
        due
        or any(gate.is_worth_waiting_for for gate in gates)
        or _any_timed(tx, ours & _UNDER_WAY)
        or (catalog is not None and _awaits_another_catalog(tx, catalog))
    )
    return PendingWork(due, pending, unswept)


def _awaits_another_catalog(tx: Transaction, catalog: str) -> bool:
    """A job in `retry_wait` with no timer shares a clip that another catalog's job is buying."""
    waits = any(count.catalog == catalog for count in counts.current(tx, [State.RETRY_WAIT]))
    return waits and _any_timed(tx, (jobs.c.queue == Queue.COLLECT) & _UNDER_WAY)


def _any_timed(tx: Transaction, condition: ColumnElement[bool]) -> bool:
    # The order keeps the planner on the index of due jobs.
    first = select(jobs.c.pk).where(_TIMED, condition).order_by(jobs.c.queue, jobs.c.due_at)
    return tx.execute(first.limit(1)).first() is not None
