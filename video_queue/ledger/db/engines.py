"""Connecting to SQLite or Postgres, with the settings that the guarantees rest on."""

import sqlite3
from functools import cache, partial
from pathlib import Path
from typing import Any

import orjson
import tenacity
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from video_queue.ledger.db.placement import require_local_disk, require_own_session
from video_queue.model.errors import UnavailableError, UserError
from video_queue.settings import Settings

# Dagster owns the names `jobs` and `alembic_version` in the default schema.
SCHEMA = "video_queue"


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
    if "@" in f"{url.host}{url.database}":
        # The rest of the password would be taken for the host, and shown in the error.
        raise UserError("In the password of VIDEO_QUEUE_DATABASE_URL, write @ as %40.")
    return url.set(drivername=f"postgresql+{driver}")


def postgres_engine(settings: Settings) -> Engine:
    timeouts = {"connect_timeout": 5, "keepalives_idle": 15, "tcp_user_timeout": 30_000}
    # A heartbeat ends stalled sessions of this name only.
    named = timeouts | {"application_name": "video-queue"}
    engine = _engine(postgres_url(settings, "psycopg"), connect_args=named)
    # A frozen worker's open transaction would otherwise keep its rows locked for good.
    idle_ms = round(max(settings.lease_seconds, 5) * 1000)

    @cache
    def check_pooling() -> None:
        arguments, options = engine.dialect.create_connect_args(engine.url)
        require_own_session(partial(engine.dialect.connect, *arguments, **{**options, **named}))

    @event.listens_for(engine, "do_connect")
    def before_connecting(*_: Any) -> None:
        check_pooling()

    @event.listens_for(engine, "connect", insert=True)
    def configure(connection: Any, _: Any) -> None:
        connection.execute(
            f"SET search_path = {SCHEMA}; SET jit = off;"
            f"SET idle_in_transaction_session_timeout = {idle_ms};"
            "SET default_transaction_isolation = 'read committed'"
        )
        connection.commit()

    return engine


def sqlite_path(settings: Settings) -> Path:
    return settings.home / "ledger.sqlite"


def sqlite_engine(settings: Settings) -> Engine:
    require_local_disk(sqlite_path(settings))
    try:
        settings.home.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(
            f"Cannot make the home folder {settings.home}: {error.strerror}. "
            "Set VIDEO_QUEUE_HOME to a folder that you can write to."
        ) from None
    url = URL.create("sqlite", database=str(sqlite_path(settings)))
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
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -131072;"
            "PRAGMA foreign_keys = ON"
        )

    return engine


def cause_of(error: DBAPIError) -> str:
    return str(error.orig).strip().partition("\n")[0]


def unavailable(url: URL, error: DBAPIError) -> UnavailableError:
    cause = cause_of(error)
    if url.get_backend_name() == "sqlite":
        return UnavailableError(
            f"Cannot use the ledger at {url.database}: {cause}. "
            "Check the file, its disk and VIDEO_QUEUE_HOME."
        )
    return UnavailableError(
        f"Cannot use the database {url.database} at {url.host}:{url.port or 5432}: {cause}. "
        "Check that Postgres is running and that VIDEO_QUEUE_DATABASE_URL is right."
    )


def _engine(url: URL, **options: Any) -> Engine:
    return create_engine(
        url,
        json_serializer=lambda value: orjson.dumps(value).decode(),
        json_deserializer=orjson.loads,
        hide_parameters=True,
        **options,
    )
