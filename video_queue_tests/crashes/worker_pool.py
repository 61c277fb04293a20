"""Real `video-queue work` processes, to kill, freeze and stop."""

import multiprocessing
import os
import signal
from contextlib import suppress
from pathlib import Path

import psutil

from video_queue.cli import main
from video_queue.settings import PREFIX
from video_queue_tests.waiting import PATIENCE_SECONDS, wait_until

# Each worker is forked from a process that has only imported these, which saves it a second.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(
    [
        *(__name__, "video_queue.cli.views.queue", "video_queue.operations.working"),
        *("video_queue.media.ads.production", "sqlalchemy.dialects.postgresql", "psycopg", "boto3"),
    ]
)


def _work(log, arguments, environment):
    os.environ.clear()
    os.environ.update(environment)
    with log.open("ab") as output:
        for standard_stream in (1, 2):
            os.dup2(output.fileno(), standard_stream)
    main(["work", *arguments], "video-queue")


def _is_stopped(thread_id):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(thread_id).status() == psutil.STATUS_STOPPED
    return True


class Worker:
    def __init__(self, log, arguments, settings):
        self._log = log
        log.touch()
        own = {PREFIX + name.upper(): str(value) for name, value in settings.items()}
        self._process = _PROCESSES.Process(target=_work, args=(log, arguments, os.environ | own))
        self._process.start()
        self.pid = self._process.pid

    @property
    def output(self):
        return self._log.read_text()

    @property
    def is_running(self):
        return self._process.is_alive()

    def is_named(self, name):
        """Whether the ledger means this worker by that name."""
        return f":{self.pid}:" in name

    def send(self, number):
        if self.is_running:
            os.kill(self.pid, number)

    def kill(self):
        self._process.kill()
        self._process.join()

    def freeze(self):
        """Return once every thread has stopped."""
        self.send(signal.SIGSTOP)
        threads = psutil.Process(self.pid).threads
        wait_until(lambda: all(_is_stopped(thread.id) for thread in threads()), "it to stop")

    def wake(self):
        self.send(signal.SIGCONT)

    def wait(self, seconds=PATIENCE_SECONDS):
        """Return the exit code."""
        self._process.join(seconds)
        assert not self.is_running, f"the worker is still running after {seconds} seconds"
        return self._process.exitcode

    def stop(self):
        """Ask it to stop, and see that it does so with nothing having broken."""
        self.send(signal.SIGTERM)
        assert self.wait() == 0, self.output
        assert "Traceback" not in self.output, self.output


class WorkerPool:
    """Starts workers on the backend that the environment names, and leaves none behind."""

    def __init__(self, folder):
        self._folder = Path(folder)
        self.workers = []

    def __enter__(self):
        self._folder.mkdir(parents=True, exist_ok=True)
        return self

    def __exit__(self, *_):
        for worker in self.workers:
            worker.kill()

    def start(self, *arguments, **settings):
        """`settings` are for this worker alone, such as `lease_seconds=1`."""
        log = self._folder / f"worker-{len(self.workers)}.log"
        self.workers.append(Worker(log, arguments, settings))
        return self.workers[-1]
