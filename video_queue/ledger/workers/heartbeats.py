"""Which workers are alive. The same beat keeps their leases."""

from collections.abc import Collection

from sqlalchemy import select, text

from video_queue.ledger.db.tables import jobs, workers
from video_queue.ledger.db.transaction import Transaction

# A client that froze or vanished halfway through a batch of statements counts as active, so
# Postgres's idle timeout would leave it its locks for good.
_END_STALLED_SESSIONS = text("""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user
      AND application_name = current_setting('application_name')
      AND state = 'active' AND wait_event_type = 'Client' AND backend_xid IS NOT NULL
      AND now() - state_change > current_setting('idle_in_transaction_session_timeout')::interval
""")


def beat(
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
