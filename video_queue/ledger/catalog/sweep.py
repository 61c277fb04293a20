"""After an import becomes current: cancel what it dropped, and wake what it can reuse."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from more_itertools import sliced
from sqlalchemy import ColumnElement, exists, or_, select

from video_queue.ledger.catalog import catalogs
from video_queue.ledger.db import batches
from video_queue.ledger.db.batches import among
from video_queue.ledger.db.database import Ledger
from video_queue.ledger.db.tables import history, jobs, purchases, stops
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import authorizations, counts, refreshes
from video_queue.ledger.jobs.copy import AWAITS_DEFERRED_TEXT
from video_queue.ledger.jobs.parts import KEY_COLUMNS
from video_queue.ledger.jobs.stops import rules as stop_rules
from video_queue.model.jobs.states import IN_PROGRESS, Reason, State

_BULK = 20_000
_EVENT = ("job", "at", "actor", "from_state", "to_state", "note")
_UNFINISHED = (State.READY, State.NEEDS_ATTENTION, *IN_PROGRESS)
_HAS_PURCHASE = exists().where(purchases.c.key == jobs.c.clip_key)
_MAY_BE_STOPPED = exists().where(
    stops.c.product_id.in_([jobs.c.product_id, jobs.c.parent_id]), ~stops.c.lifted
)


def sweep(ledger: Ledger, catalog: str) -> None:
    """Safe to repeat. A worker finishes a sweep that a crash cut short."""
    current = ledger.read(catalogs.read, [catalog])[catalog]
    dropped = sliced(ledger.read(_never_begun, current), _BULK)
    # Postgres gives each connection one core, and SQLite has one writer.
    with ThreadPoolExecutor(2 if ledger.engine.name == "postgresql" else 1) as threads:
        list(threads.map(lambda pks: ledger.write(_cancel, current, pks), dropped))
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


def _is_never_begun(catalog: catalogs.Catalog) -> ColumnElement[bool]:
    # An expression, so that a batch is found by its keys and not by the index of states.
    is_ready = (jobs.c.state + "" == State.READY.value) & jobs.c.lease_token.is_(None)
    return is_ready & (jobs.c.wanted_until <= catalog.current_import)


def _never_begun(tx: Transaction, catalog: catalogs.Catalog) -> list[int]:
    counted = counts.current(tx, [State.READY])
    if not any(each.catalog == catalog.name and not each.wanted for each in counted):
        return []
    query = select(jobs.c.pk).where(jobs.c.catalog + "" == catalog.name, _is_never_begun(catalog))
    return sorted(tx.execute(query).scalars())


def _cancel(tx: Transaction, catalog: catalogs.Catalog, pks: list[int]) -> None:
    """Cancel dropped jobs that were only queued. A new price may drop millions of them."""
    cancel = jobs.update().where(among(jobs.c.pk, "pks"), _is_never_begun(catalog))
    cancel = cancel.values(
        state=State.CANCELLED, reason=Reason.UNWANTED, queue=None, due_at=None, entered_at=tx.now
    )
    spans = jobs.c["pk", "provider", "wanted_from", "wanted_until"]
    moved = tx.execute(cancel.returning(*spans, *KEY_COLUMNS.values()), {"pks": pks}).all()
    authorizations.lapse(tx, catalog.name, {key for row in moved for key in row[4:] if key})
    for (provider, first, until), number in Counter(row[1:4] for row in moved).items():
        tx.job_counts[catalog.name, provider, State.READY, first, until] -= number
        tx.job_counts[catalog.name, provider, State.CANCELLED, first, until] += number
    event = (tx.now, tx.actor, State.READY.value, State.CANCELLED.value, Reason.UNWANTED.value)
    batches.copy(tx.connection, history, _EVENT, [(row.pk, *event) for row in moved])


def _concerned(tx: Transaction, catalog: catalogs.Catalog) -> list[int]:
    unsettled = _UNFINISHED if catalog.policy.rules.manual_review else (*_UNFINISHED, State.REVIEW)
    # No worker takes up a job with deferred text, whose still or speech may be rejected.
    causes = [jobs.c.wanted_until <= catalog.current_import, _HAS_PURCHASE, AWAITS_DEFERRED_TEXT]
    if tx.execute(select(stops.c.id).where(~stops.c.lifted).limit(1)).first():
        causes.append(_MAY_BE_STOPPED)
    for rule in stop_rules(tx):
        if rule.product_id is None and not rule.pauses_buying_only:
            causes.append(refreshes.having(rule.names))
    query = select(jobs.c.pk).where(
        jobs.c.catalog == catalog.name, jobs.c.state.in_(unsettled), or_(*causes)
    )
    return sorted(tx.execute(query).scalars())
