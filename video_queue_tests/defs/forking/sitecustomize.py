"""Makes Dagster fork its runs, which saves each of them the two seconds that its imports take.

Python loads this file in every process that has this folder on its PYTHONPATH.
"""

import gc
import os
import signal
import sys

_PRELOADED = [
    *("video_queue.definitions", "video_queue.media.ads.production", "boto3", "psycopg"),
    *("dagster._grpc.server", "dagster._core.storage.sqlite_storage", "dagster_postgres"),
]

gc.set_threshold(50_000)

if sys.orig_argv[1:5] == ["-m", "dagster", "api", "grpc"]:
    import multiprocessing

    forking = multiprocessing.get_context("forkserver")
    forking.set_forkserver_preload(_PRELOADED)
    multiprocessing.get_context = lambda _=None: forking
elif "multiprocessing.forkserver" in " ".join(sys.orig_argv):
    # It must outlive its runs, or Dagster would take them for dead. It ends after the last one.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    os.register_at_fork(after_in_child=lambda: signal.signal(signal.SIGTERM, signal.SIG_DFL))
