"""Real `video-queue work` processes, to kill, freeze and stop."""

import os
import signal
from contextlib import suppress
from pathlib import Path

import psutil

from video_queue.settings import PREFIX
from video_queue_tests.forking import SHOW_STACKS, start_forked
from video_queue_tests.terminal import COMMAND
from video_queue_tests.waiting import PATIENCE_SECONDS, wait_until


def _is_stopped(thread_id):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(thread_id).status() == psutil.STATUS_STOPPED
    return True


class Worker:
    def __init__(self, log, arguments, settings):
        self._log = log
        log.touch()
        own = {PREFIX + name.upper(): str(value) for name, value in settings.items()}
        self._process = start_forked([*COMMAND, "work", *arguments], log, log, **own)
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

    def describe(self):
        """Return its state, its output and, unless it is frozen, where each of its threads is."""
        self.send(SHOW_STACKS)
        self._process.join(1)
        return f"{self._process}\n{self.output}"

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
