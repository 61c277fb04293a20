"""Real `video-queue work` processes, to kill, freeze and stop."""

import os
import signal
import subprocess
import time
from pathlib import Path

from video_queue.settings import PREFIX
from video_queue_tests.shop import COMMAND

PATIENCE_SECONDS = 120


def wait_until(condition, seconds=PATIENCE_SECONDS):
    """Return the first true result of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting after {seconds} seconds")
        time.sleep(0.02)
    return result


class Worker:
    def __init__(self, log, arguments, settings):
        self._log = log
        environment = {PREFIX + name.upper(): str(value) for name, value in settings.items()}
        with log.open("wb") as output:
            self._process = subprocess.Popen(
                [*COMMAND, "work", *arguments],
                env=os.environ | environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        self.pid = self._process.pid

    @property
    def output(self):
        return self._log.read_text()

    @property
    def is_running(self):
        return self._process.poll() is None

    def is_named(self, name):
        """Whether the ledger means this worker by that name."""
        return f":{self.pid}:" in name

    def send(self, number):
        self._process.send_signal(number)

    def kill(self):
        self._process.kill()
        self._process.wait()

    def freeze(self):
        """Return once every thread has stopped."""
        self.send(signal.SIGSTOP)
        os.waitpid(self.pid, os.WUNTRACED)

    def wake(self):
        self.send(signal.SIGCONT)

    def wait(self, seconds=PATIENCE_SECONDS):
        return self._process.wait(seconds)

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
