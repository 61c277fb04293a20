"""The ledger as another client of its database sees it, and locks to hold workers at."""

import time
from contextlib import contextmanager, nullcontext

import pytest
from sqlalchemy import select, text, union

from video_queue.ledger.db.tables import jobs, metadata, purchases
from video_queue.ledger.workers import heartbeats

ON_POSTGRES = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
ON_SQLITE = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
ON_BOTH_WITH_A_HISTORY = pytest.mark.parametrize(
    ("database_url", "provider"),
    [("sqlite", "atlas"), ("postgres", "replicate")],
    indirect=["database_url"],
)

_IN_A_TRANSACTION = (
    "backend_type = 'client backend' AND xact_start IS NOT NULL AND pid <> pg_backend_pid()"
)


class LedgerClient:
    def __init__(self, ledger):
        self._ledger = ledger
        self.on_postgres = ledger.engine.dialect.name == "postgresql"

    def column(self, query):
        return self._ledger.read(lambda tx: tx.execute(query).scalars().all())

    def lease_owners(self):
        owners = (select(t.c.lease_owner).where(t.c.due_at.is_not(None)) for t in (purchases, jobs))
        return set(self.column(union(*owners))) - {None}

    def live_workers(self):
        return self._ledger.read(heartbeats.live_workers)

    def dump(self):
        """Every row of every table, as text."""
        tables = metadata.sorted_tables
        return self._ledger.read(lambda tx: repr([tx.execute(select(t)).all() for t in tables]))

    def locked(self, table="jobs"):
        """Keep writers out of a table, or on SQLite out of all of them. Readers pass."""
        lock = f"LOCK TABLE {table} IN EXCLUSIVE MODE" if self.on_postgres else "BEGIN IMMEDIATE"
        return self._holding(lock)

    @contextmanager
    def stalled(self, table, condition):
        """On Postgres, hold each update that leaves a row meeting the condition."""
        with self._ledger.engine.begin() as connection:
            connection.exec_driver_sql(
                "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS "
                "'BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN NEW; END';"
                f"CREATE TRIGGER stall BEFORE UPDATE ON {table} FOR EACH ROW "
                f"WHEN ({condition}) EXECUTE FUNCTION stall()"
            )
        with self._holding("SELECT pg_advisory_xact_lock(1)"):
            yield

    def sessions(self, condition):
        """How many of Postgres's sessions on this database meet a condition."""
        query = (
            f"SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND {condition}"
        )
        return len(self.column(text(query)))

    def waiting_for_locks(self):
        return self.sessions("wait_event_type = 'Lock'")

    def freeze_between_transactions(self, worker):
        with self.locked() if not self.on_postgres else nullcontext():
            worker.freeze()
        while self.on_postgres and self.sessions(_IN_A_TRANSACTION):
            worker.wake()
            time.sleep(0.02)
            worker.freeze()

    @contextmanager
    def _holding(self, lock):
        with self._ledger.engine.begin() as connection:
            if self.on_postgres:
                connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            connection.exec_driver_sql(lock)
            yield
