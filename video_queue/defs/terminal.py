"""An import's stages as the terminal runs them: the same assets, on the home's instance."""

import logging
import signal
import socket
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import dagster as dg

from video_queue.defs.assets.feeds import channel_feeds
from video_queue.defs.assets.imports import catalog_import, product_snapshot, video_jobs
from video_queue.defs.assets.job import ASSETS
from video_queue.defs.assets.partitions import PARTITIONS_NAME
from video_queue.defs.assets.videos import videos
from video_queue.defs.failures import Refusal
from video_queue.defs.instance import open_instance
from video_queue.defs.resources import resources
from video_queue.defs.runs import OUR_RUNS
from video_queue.ledger.catalog import catalogs, imports
from video_queue.model.imports import Import
from video_queue.operations.backend import Backend
from video_queue.operations.exporting.publishing import stale_feeds
from video_queue.operations.progress import Progress, no_progress

_STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM}


def take_snapshot(backend: Backend, key: str, progress: Progress) -> Import:
    """Returns the import, which may have been rejected."""
    return _materialize(backend, key, [catalog_import, product_snapshot], progress)


def make_jobs(backend: Backend, key: str, progress: Progress) -> Import:
    """Returns the import, which may be held. If this is cut short, `up` finishes it."""
    record = _materialize(backend, key, [video_jobs], progress)
    _update_feeds(backend, record)
    return record


def make_videos(backend: Backend, record: Import) -> None:
    """Returns when the catalog is idle or the worker is stopped."""
    with suppress(KeyboardInterrupt):
        _materialize(backend, record.key, [videos], no_progress, videos={"retry_failed": False})
    _update_feeds(backend, record)


def _update_feeds(backend: Backend, record: Import) -> None:
    """In a run of its own, since `videos` stops the assets after it until every job is done."""
    if stale_feeds(backend, record.catalog):
        _materialize(backend, record.key, [channel_feeds], no_progress)


def _materialize(
    backend: Backend,
    key: str,
    stage: Sequence[dg.AssetsDefinition],
    progress: Progress,
    **configs: dict[str, Any],
) -> Import:
    run_config = {
        "ops": {name: {"config": config} for name, config in configs.items()},
        "loggers": {"console": {"config": {"log_level": "CRITICAL"}}},
    }
    with _stopping_cleanly(), _plain_errors(backend), open_instance(backend.settings) as instance:
        instance.add_dynamic_partitions(PARTITIONS_NAME, [key])
        dg.materialize(
            ASSETS,
            run_config,
            instance,
            resources(backend, progress),
            partition_key=key,
            selection=stage,
            tags=OUR_RUNS,
        )
    return backend.ledger.read(imports.get, key)


@contextmanager
def _plain_errors(backend: Backend) -> Iterator[None]:
    def hide(_: logging.LogRecord) -> bool:
        return False

    # dagster-postgres logs each try to reconnect straight to the root logger.
    logging.root.addFilter(hide)
    try:
        yield
    except Refusal as refusal:
        raise refusal.error from None
    except dg.Failure:
        # The asset has turned its partition red. The caller reads the reason from the ledger.
        pass
    except Exception:
        # Dagster's storage is in the ledger's database. If that is down, the ledger says so well.
        backend.ledger.read(catalogs.read)
        raise
    finally:
        logging.root.removeFilter(hide)


@contextmanager
def _stopping_cleanly() -> Iterator[None]:
    """Turn Ctrl-C or SIGTERM into `KeyboardInterrupt`, whenever it comes.

    Dagster forgets a signal that comes after its last step, and the command would go on to buy.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    heard, told = socket.socketpair()
    told.setblocking(False)
    with heard:
        earlier_socket = signal.set_wakeup_fd(told.fileno())
        earlier_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            with suppress(dg.DagsterExecutionInterruptedError):
                yield
        finally:
            signal.signal(signal.SIGTERM, earlier_handler)
            signal.set_wakeup_fd(earlier_socket)
            told.close()
        if not _STOP_SIGNALS.isdisjoint(heard.recv(1024)):
            raise KeyboardInterrupt
