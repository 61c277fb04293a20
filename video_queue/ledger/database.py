"""Opening the ledger on SQLite or Postgres, and running transactions on it."""

import os
import socket
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import orjson
import tenacity
from sqlalchemy import URL, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DatabaseError, DBAPIError, OperationalError

from video_queue.ledger.tables import REVISION
from video_queue.ledger.transaction import Transaction
from video_queue.model.errors import UnavailableError, UserError
from video_queue.settings import Settings

# Dagster owns the names `jobs` and `alembic_version` in the default schema.
SCHEMA = "video_queue"
_DEADLOCK = "40P01"

_P = ParamSpec("_P")
_T = TypeVar("_T")


class _DeadlockError(UnavailableError):
    pass


class Ledger:
    def __init__(self, engine: Engine, actor: str | None = None) -> None:
        self.engine = engine
        self.actor = actor or f"{socket.gethostname()}:{os.getpid()}"

    def acting_as(self, actor: str) -> "Ledger":
        """The same ledger, with another name on the history that it writes."""
        return Ledger(self.engine, actor)

    def write(
        self,
        change: Callable[Concatenate[Transaction, _P], _T],
        /,
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> _T:
        """Commit `change(tx, ...)`. It may be run again, so it does no outside I/O."""
        for attempt in tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(_DeadlockError),
            stop=tenacity.stop_after_attempt(5),
            reraise=True,
        ):
            with attempt, self._transaction(writing=True) as tx:
                result = change(tx, *args, **kwargs)
                tx.flush()
        return result

    def read(
        self,
        query: Callable[Concatenate[Transaction, _P], _T],
        /,
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> _T:
        with self._transaction(writing=False) as tx:
            return query(tx, *args, **kwargs)

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _transaction(self, *, writing: bool) -> Iterator[Transaction]:
        try:
            with self.engine.begin() as connection:
                if connection.dialect.name == "sqlite":
                    # SQLite's one write lock stands in for every row lock.
                    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield Transaction(connection, self.actor)
        except DBAPIError as error:
            if getattr(error.orig, "sqlstate", None) == _DEADLOCK:
                raise _DeadlockError("The ledger is busy. Try again.") from error
            if isinstance(error, OperationalError) or error.connection_invalidated:
                raise _unavailable(self.engine.url, error) from None
            raise


def ledger_exists(settings: Settings) -> bool:
    """Whether there is a ledger to read, found out without making one."""
    if not settings.database_url:
        return _sqlite_path(settings).exists()
    ledger = Ledger(_postgres_engine(settings))
    try:
        return ledger.read(_revision) is not None
    finally:
        ledger.close()


def open_ledger(settings: Settings) -> Ledger:
    """Connect, and create or upgrade the tables if need be."""
    engine = _postgres_engine(settings) if settings.database_url else _sqlite_engine(settings)
    ledger = Ledger(engine)
    try:
        if ledger.read(_revision) != REVISION:
            # Alembic is slow to import and seldom needed.
            from video_queue.ledger.migrations import upgrade

            ledger.write(upgrade, SCHEMA)
    except DatabaseError as error:
        raise _unavailable(engine.url, error) from None
    return ledger


def postgres_url(settings: Settings, driver: str) -> URL:
    try:
        url = make_url(settings.database_url or "")
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise UserError(
            "VIDEO_QUEUE_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/DATABASE. "
            "Unset it to use SQLite in the home."
        )
    return url.set(drivername=f"postgresql+{driver}")


def _revision(tx: Transaction) -> str | None:
    if not inspect(tx.connection).has_table("alembic_version"):
        return None
    return tx.connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _engine(url: URL, **options: Any) -> Engine:
    return create_engine(
        url,
        json_serializer=lambda value: orjson.dumps(value).decode(),
        json_deserializer=orjson.loads,
        hide_parameters=True,
        **options,
    )


def _postgres_engine(settings: Settings) -> Engine:
    timeouts = {"connect_timeout": 5, "keepalives_idle": 15, "tcp_user_timeout": 30_000}
    # A heartbeat ends stalled sessions of this name only.
    named = timeouts | {"application_name": "video-queue"}
    engine = _engine(postgres_url(settings, "psycopg"), connect_args=named)
    # A frozen worker's open transaction would otherwise keep its rows locked for good.
    idle_ms = round(max(settings.lease_seconds, 5) * 1000)

    @event.listens_for(engine, "connect", insert=True)
    def configure(connection: Any, _: Any) -> None:
        connection.execute(
            f"SET search_path = {SCHEMA}; SET jit = off;"
            f"SET idle_in_transaction_session_timeout = {idle_ms};"
            "SET default_transaction_isolation = 'read committed'"
        )
        connection.commit()

    return engine


def _sqlite_path(settings: Settings) -> Path:
    return settings.home / "ledger.sqlite"


def _sqlite_engine(settings: Settings) -> Engine:
    try:
        settings.home.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(
            f"Cannot make the home folder {settings.home}: {error.strerror}. "
            "Set VIDEO_QUEUE_HOME to a folder that you can write to."
        ) from None
    url = URL.create("sqlite", database=str(_sqlite_path(settings)))
    engine = _engine(url, connect_args={"timeout": 60, "isolation_level": None})

    @event.listens_for(engine, "connect")
    # Switching a new file to WAL does not wait for the lock, and workers may start together.
    @tenacity.retry(
        retry=tenacity.retry_if_exception_message(match="database is locked"),
        wait=tenacity.wait_random(0, 0.1),
        stop=tenacity.stop_after_delay(10),
        reraise=True,
    )
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -131072"
        )

    return engine


def _unavailable(url: URL, error: DBAPIError) -> UnavailableError:
    cause = str(error.orig).strip().partition("\n")[0]
    if url.get_backend_name() == "sqlite":
        return UnavailableError(
            f"Cannot use the ledger at {url.database}: {cause}. "
            "Check the file, its disk and VIDEO_QUEUE_HOME."
        )
    return UnavailableError(
        f"Cannot use the database {url.database} at {url.host}:{url.port or 5432}: {cause}. "
        "Check that Postgres is running and that VIDEO_QUEUE_DATABASE_URL is right."
    )
