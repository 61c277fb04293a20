"""After an import becomes current: cancel what it dropped, and wake what it can reuse."""

from sqlalchemy import exists, or_, select

from video_queue.ledger.catalog import catalogs
from video_queue.ledger.db.database import Ledger
from video_queue.ledger.db.tables import jobs, purchases, stops
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import refreshes
from video_queue.ledger.jobs.stops import rules as stop_rules
from video_queue.model.states import IN_PROGRESS, State

_UNFINISHED = (State.READY, State.NEEDS_ATTENTION, *IN_PROGRESS)
_HAS_PURCHASE = exists().where(purchases.c.key == jobs.c.clip_key)
_MAY_BE_STOPPED = exists().where(stops.c.product_id == jobs.c.product_id, ~stops.c.lifted)


def sweep(ledger: Ledger, catalog: str) -> None:
    """Safe to repeat. A worker finishes a sweep that a crash cut short."""
    current = ledger.read(catalogs.read, [catalog])[catalog]
    refreshes.refresh_jobs(ledger, ledger.read(_concerned, current))
    ledger.write(catalogs.update, catalog, swept_import=current.current_import)


def finish_sweeps(ledger: Ledger) -> None:
    """Bring every job's state up to date with the imports, the purchases and the stops."""
    for catalog in ledger.read(unswept):
        sweep(ledger, catalog)
    refreshes.finish(ledger)


def unswept(tx: Transaction) -> list[str]:
    found = catalogs.read(tx).values()
    return [catalog.name for catalog in found if catalog.swept_import < catalog.current_import]


def _concerned(tx: Transaction, catalog: catalogs.Catalog) -> list[int]:
    unsettled = _UNFINISHED if catalog.policy.rules.manual_review else (*_UNFINISHED, State.REVIEW)
    causes = [jobs.c.wanted_until <= catalog.current_import, _HAS_PURCHASE]
    if tx.execute(select(stops.c.id).where(~stops.c.lifted).limit(1)).first():
        causes.append(_MAY_BE_STOPPED)
    for rule in stop_rules(tx):
        if rule.product_id is None and not rule.pauses_buying_only:
            causes.append(refreshes.having(rule.names))
    query = select(jobs.c.pk).where(
        jobs.c.catalog == catalog.name, jobs.c.state.in_(unsettled), or_(*causes)
    )
    return sorted(tx.execute(query).scalars())
