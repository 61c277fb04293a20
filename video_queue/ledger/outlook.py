"""Whether a worker has anything to do now, or anything to wait for."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, select, true

from video_queue.ledger import capacity, sweep
from video_queue.ledger.tables import jobs
from video_queue.ledger.transaction import Transaction
from video_queue.model.states import Queue, State

_TIMED = jobs.c.queue.in_((Queue.COLLECT, Queue.RENDER)) & jobs.c.due_at.is_not(None)


class Outlook(NamedTuple):
    # A worker would find something to do at once.
    due: bool
    # More will get done with no help from a person, the budget or a paused provider.
    pending: bool
    # An import was cut short after it became current.
    unswept: bool


def outlook(tx: Transaction, catalog: str | None = None) -> Outlook:
    def any_job(condition: ColumnElement[bool]) -> bool:
        ours = jobs.c.catalog == catalog if catalog else true()
        first = select(jobs.c.pk).where(_TIMED, condition, ours)
        # The order keeps the planner on the index of due jobs.
        return tx.execute(first.order_by(jobs.c.queue, jobs.c.due_at).limit(1)).first() is not None

    lanes = [lane for lane in capacity.lanes(tx, catalog) if capacity.affordable(tx, lane, 1)]
    unswept = bool(sweep.unswept(tx))
    due = (
        any(lane.gate.pause is None or lane.gate.probe_is_due(tx.now) for lane in lanes)
        or any_job(jobs.c.due_at <= tx.now)
        or unswept
    )
    pending = (
        due
        or any(lane.gate.is_worth_waiting_for for lane in lanes)
        or any_job((jobs.c.state != State.NEEDS_ATTENTION) | jobs.c.lease_token.is_not(None))
    )
    return Outlook(due, pending, unswept)
