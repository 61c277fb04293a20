"""Whether a worker has anything to do now, or anything to wait for."""

from typing import NamedTuple

from video_queue.ledger.catalog import sweep
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import counts, refreshes
from video_queue.ledger.reports import timers
from video_queue.model.catalog.catalogs import is_within
from video_queue.model.jobs.states import IN_PROGRESS
from video_queue.purchasing import demand, limits
from video_queue.purchasing.limits import Limits


class PendingWork(NamedTuple):
    # A worker would find something to do at once.
    due: bool
    # More will get done with no help from a person, the budget or a paused provider.
    pending: bool
    # Some jobs' states have yet to follow an import, a purchase or a stop.
    stale: bool


def pending_work(
    tx: Transaction, provider_limits: Limits, catalog: str | None = None
) -> PendingWork:
    held = limits.held_slots(tx)
    breakers = [
        each.breakers[name]
        for each in demand.partitions(tx, catalog)
        for first in demand.affordable(tx, each, 1)
        for name in first.endpoints.values() or [each.breaker.name]
        if name in each.breakers and len(held[name]) < provider_limits(name).max_in_flight
    ]
    stale = bool(sweep.unswept(tx)) or refreshes.any_requested(tx)
    due = (
        any(each.pause is None or each.probe_is_due(tx.now) for each in breakers)
        or timers.any_due(tx, catalog)
        or stale
    )
    # A job in progress may wait for a purchase that another catalog pays for.
    shares = any(is_within(count.catalog, catalog) for count in counts.current(tx, IN_PROGRESS))
    pending = (
        due
        or any(each.is_worth_waiting_for for each in breakers)
        or timers.any_render_under_way(tx, catalog)
        or timers.any_purchase_under_way(tx, None if shares else catalog)
    )
    return PendingWork(due, pending, stale)
