"""Which workers are alive. The same beat keeps their leases."""

from collections.abc import Collection

from sqlalchemy import select, text

from video_queue.ledger.db.tables import jobs, purchases, workers
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.workers import leases
from video_queue.model.buying.purchases import Purchase
from video_queue.model.jobs.records import Job

# A client that froze or vanished halfway through a batch of statements counts as active, so
# Postgres's idle timeout would leave it its locks for good.
_END_STALLED_SESSIONS = text("""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user
      AND application_name = current_setting('application_name')
      AND state IN ('active', 'idle in transaction')
      AND wait_event_type = 'Client' AND backend_xid IS NOT NULL
      AND now() - state_change > current_setting('idle_in_transaction_session_timeout')::interval
""")


def beat(
    tx: Transaction,
    leased: Collection[Purchase | Job],
    lease_seconds: float,
    catalog: str | None,
) -> None:
    """Extend these leases, and show that this worker is alive."""
    if tx.on_postgres:
        tx.execute(_END_STALLED_SESSIONS)
    until = tx.now + lease_seconds
    keys = [(row.key, row.lease_token) for row in leased if isinstance(row, Purchase)]
    leases.extend(tx, purchases, keys, until)
    pks = [(row.pk, row.lease_token) for row in leased if isinstance(row, Job)]
    leases.extend(tx, jobs, pks, until)
    tx.insert_or_replace(workers, [{"name": tx.actor, "catalog": catalog, "alive_until": until}])


def sign_off(tx: Transaction) -> None:
    gone = (workers.c.name == tx.actor) | (workers.c.alive_until < tx.now)
    tx.execute(workers.delete().where(gone))


def live_workers(tx: Transaction) -> dict[str, str | None]:
    """Each live worker's name, with the catalog that it is limited to."""
    query = select(workers.c.name, workers.c.catalog).where(workers.c.alive_until > tx.now)
    return {row.name: row.catalog for row in tx.execute(query)}
