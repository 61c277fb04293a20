"""A lock that all processes of an installation share, and that ends with its holder."""

import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout
from sqlalchemy import func, select
from sqlalchemy.exc import DBAPIError

from video_queue.ledger.db.database import Ledger
from video_queue.ledger.db.engines import unavailable

_POLL_SECONDS = 0.05


@contextmanager
def exclusive(ledger: Ledger, name: str, seconds: float) -> Iterator[bool]:
    """Wait that long for the lock with this name, and yield whether it is now held."""
    number = zlib.crc32(name.encode())
    hold = _on_postgres if ledger.engine.name == "postgresql" else _beside_the_file
    yield from hold(ledger, number, seconds)


def _beside_the_file(ledger: Ledger, number: int, seconds: float) -> Iterator[bool]:
    try:
        held = FileLock(f"{ledger.engine.url.database}-{number:08x}.lock").acquire(seconds)
    except Timeout:
        yield False
    else:
        with held:
            yield True


def _on_postgres(ledger: Ledger, number: int, seconds: float) -> Iterator[bool]:
    deadline, take = time.monotonic() + seconds, select(func.pg_try_advisory_lock(number))
    try:
        with ledger.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            try:
                while not (is_held := connection.scalar(take)) and time.monotonic() < deadline:
                    time.sleep(_POLL_SECONDS)
                yield bool(is_held)
            finally:
                # Ending the session frees the lock.
                connection.invalidate()
    except DBAPIError as error:
        raise unavailable(ledger.engine.url, error) from None
