"""Leasing purchases to a worker, and taking them back."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, select

from video_queue.ledger.catalog import catalogs
from video_queue.ledger.db.tables import attempts, purchases
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.workers import leases
from video_queue.model.policy import Policy
from video_queue.model.purchases import OPEN, Purchase
from video_queue.purchasing import breaker, limits
from video_queue.purchasing.limits import Candidate, Limits, QueuePartition
from video_queue.purchasing.unit_of_work import Lease, PurchaseUnit, Step, next_step, purchase_unit

_DUE = (
    select(purchases.c.key)
    .where(purchases.c.due_at <= bindparam("now"))
    .order_by(purchases.c.due_at)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
)
_NEXT_DUE = (
    select(purchases.c.due_at)
    .where(purchases.c.due_at > bindparam("after"))
    .order_by(purchases.c.due_at)
    .limit(1)
)


class Claim(NamedTuple):
    leases: list[Lease]
    # Paused providers that have jobs waiting and a probe due.
    to_probe: set[str]
    # When the next poll, search or retry falls due, or now if more may be ready to buy.
    next_due: float | None


def claim(
    tx: Transaction,
    to_collect: int,
    to_buy: int,
    lease_seconds: float,
    provider_limits: Limits,
    catalog: str | None,
) -> Claim:
    """Lease what is due, and what may be bought. Outputs expire, so any catalog's are collected."""
    partitions = limits.partitions(tx, catalog) if to_buy > 0 else []
    candidates = _candidates(tx, partitions, to_buy, provider_limits)
    unit = PurchaseUnit(tx)
    unit.create_missing(each.purchase for each in candidates)
    unit.lock({each.purchase.key for each in candidates})
    due = tx.execute(_DUE, {"now": tx.now, "most": max(to_collect, 0)}).scalars().all()
    unit.read_locked(set(due) - unit.purchases.keys())

    claimed = [unit.purchases[key] for key in due if _resume(unit, unit.purchases[key])]
    for purchase in claimed:
        leases.grant(tx, purchase, lease_seconds)
    # Shown states may lag, so each job is checked. Saving then corrects those that did.
    unit.jobs.lock(each.job_pk for each in candidates)
    for each in candidates:
        purchase, context = unit.purchases[each.purchase.key], unit.jobs.contexts[each.job_pk]
        if context.may_advance and next_step(purchase) is Step.BUY and purchase.due_at is None:
            job = context.job
            purchase.catalog, purchase.job_id = job.catalog, job.id
            purchase.provider, purchase.request = job.provider, job.request or ""
            leases.grant(tx, purchase, lease_seconds)
            claimed.append(purchase)
    unit.save()

    to_probe = {each.breaker.name for each in partitions if each.breaker.probe_is_due(tx.now)}
    next_due = tx.now if candidates else tx.execute(_NEXT_DUE, {"after": tx.now}).scalar()
    return Claim(_with_policies(tx, claimed), to_probe, next_due)


def release(tx: Transaction, claimed: Sequence[Lease]) -> None:
    with purchase_unit(tx, (lease.purchase.key for lease in claimed)) as unit:
        for purchase in filter(None, map(unit.held, claimed)):
            unit.release(purchase)


def retry_held_now(tx: Transaction) -> None:
    """Bring forward the next look at each held purchase that a provider may still deliver."""
    sent = select(attempts.c.purchase_key).where(attempts.c.outcome.in_(OPEN))
    leases.make_due(tx, purchases, purchases.c.key.in_(sent) & purchases.c.hold.is_not(None))


def _resume(unit: PurchaseUnit, purchase: Purchase) -> bool:
    """End whatever it waited for. False if no step is left."""
    if purchase.lease_token:
        unit.tx.note_purchase(purchase.key, leases.expire(unit.tx, purchase))
    if purchase.failure:
        purchase.set_hold(None)
    return next_step(purchase) is not None


def _candidates(
    tx: Transaction, partitions: list[QueuePartition], most: int, provider_limits: Limits
) -> list[Candidate]:
    """What would fit every limit now. `reserve` checks again, under its locks."""
    if not partitions:
        return []
    chosen: list[Candidate] = []
    room = limits.room(tx, {each.breaker for each in partitions}, provider_limits)
    for provider in sorted(room):
        theirs = [each for each in partitions if each.breaker.name == provider]
        if (free := min(room[provider] - theirs[0].provider_leases, most)) > 0:
            # So that workers take the head of the queue in turn, and not all the same part of it.
            breaker.lock(tx, [provider])
            heads = [found for each in theirs for found in limits.affordable(tx, each, free)]
            chosen += sorted(heads, key=_order)[:free]
    return sorted(chosen, key=_order)[:most]


def _order(candidate: Candidate) -> tuple[int, int, int]:
    return candidate.rank, candidate.turn, candidate.job_pk


def _with_policies(tx: Transaction, claimed: list[Purchase]) -> list[Lease]:
    payers = catalogs.read(tx, {purchase.catalog for purchase in claimed}) if claimed else {}
    # After a ledger was lost, the journal brings purchases back before their catalog.
    return [
        Lease(purchase, payer.policy if (payer := payers.get(purchase.catalog)) else Policy())
        for purchase in claimed
    ]
