"""The servers that benchmarks share, a fresh installation for each run, and a stopwatch."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from video_queue.settings import PREFIX
from video_queue_tests.services import Postgres, SeaweedFS
from video_queue_tests.shop import Shop
from video_queue_tests.simulator import SimulatorProcess
from video_queue_tests.terminal import COMMAND

PEERS = ("pgqueuer", "procrastinate", "dbos")


class Usage(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    output: str

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"


class Rig(ExitStack):
    def __init__(self, size, runs, photos=None):
        super().__init__()
        self._size = size
        self.photos = photos
        self.runs = runs

    def sized(self, full, least=1):
        return max(least, round(full * self._size))

    @cached_property
    def postgres(self):
        return self.enter_context(Postgres(durable=True))

    @cached_property
    def seaweedfs(self):
        return self.enter_context(SeaweedFS())

    @contextmanager
    def shop(self, database="postgres", store="folder", slots=64, **simulator_options):
        """A merchant and a simulator, named in an environment that holds nothing of the user's."""
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            simulator = stack.enter_context(SimulatorProcess(**simulator_options))
            foreign = (PREFIX, "AWS_", "DAGSTER_", "DBOS")
            environment = {k: v for k, v in os.environ.items() if not k.startswith(foreign)}
            environment |= simulator.environment("atlas")
            environment[f"{PREFIX}HOME"] = str(folder / "home")
            environment[f"{PREFIX}ATLAS_MAX_IN_FLIGHT"] = str(slots)
            if database == "postgres":
                environment[f"{PREFIX}DATABASE_URL"] = url = self.postgres.create_database()
                stack.callback(self.postgres.drop_database, url)
            if store == "s3":
                environment |= self.seaweedfs.environment
                environment[f"{PREFIX}STORAGE_URL"] = self.seaweedfs.create_store()
            stack.enter_context(patch.dict(os.environ, environment, clear=True))
            yield Shop(folder / "shop"), simulator

    def median(self, measure, *arguments):
        return statistics.median(measure(*arguments) for _ in range(self.runs))


def timed(*arguments, program=COMMAND, codes=(0,)):
    """The wall time, CPU time and peak memory of a whole command, start-up included."""
    return run_process(arguments, program, codes)


def run_process(arguments, program, codes):
    command = [*program, *map(str, arguments)]
    with tempfile.NamedTemporaryFile("r") as used, tempfile.TemporaryFile("w+") as output:
        # A child would inherit this process's peak; one started by `time` does not.
        measured = [
            "/usr/bin/time",
            "--quiet",
            "--format=%U %S %M",
            f"--output={used.name}",
            *command,
        ]
        start = time.perf_counter()
        done = subprocess.run(
            measured, stdin=subprocess.DEVNULL, stdout=output, stderr=subprocess.PIPE, text=True
        )
        seconds = time.perf_counter() - start
        assert done.returncode in codes, done.stderr
        output.seek(0)
        user, system, peak = map(float, used.read().split())
        return Usage(seconds, user + system, peak / 1024, output.read(10_000))


def run_peer(name, action, count):
    """In a process of its own. Returns the seconds that the action itself took."""
    usage = timed(name, action, count, program=[sys.executable, "-m", f"{__package__}.peers"])
    return float(usage.output.split()[-1])


def seconds_for(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def report(label, result):
    print(f"{label:<58} {result}", flush=True)


def stored_times():
    """When each clip in the folder store was written."""
    clips = Path(os.environ[f"{PREFIX}HOME"], "store", "clips")
    return [path.stat().st_ctime for path in clips.rglob("*.mp4")]
