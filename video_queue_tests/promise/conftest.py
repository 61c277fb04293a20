"""The promise, tested from outside: the terminal, the Launchpad, the page and the simulator."""

from datetime import datetime

import pytest

from video_queue.definitions import defs
from video_queue.defs.pipeline import PARTITIONS_NAME
from video_queue.settings import PREFIX
from video_queue_tests import terminal
from video_queue_tests.crashes.conftest import pool
from video_queue_tests.defs.conftest import instance, launch
from video_queue_tests.promise.public import ADDRESS
from video_queue_tests.web.conftest import open_page

__all__ = ["instance", "launch", "open_page", "pool"]


@pytest.fixture(autouse=True)
def _short_leases(_clean_environment, monkeypatch):
    monkeypatch.setenv(f"{PREFIX}LEASE_SECONDS", "2")


@pytest.fixture
def backfill(instance):
    """Materializes every asset of a partition, with the default configuration."""

    def run(key):
        instance.add_dynamic_partitions(PARTITIONS_NAME, [key])
        job = defs.resolve_job_def("make_videos")
        job.execute_in_process(instance=instance, partition_key=key, raise_on_error=False)

    return run


def _ask_as_at_a_terminal(monkeypatch):
    for module in ("imports", "commands.decisions"):
        monkeypatch.setattr(f"video_queue.cli.{module}.is_interactive", lambda: True)


@pytest.fixture
def at_a_terminal(monkeypatch):
    """Every command asks before it buys, and reads its `answer`."""
    _ask_as_at_a_terminal(monkeypatch)


@pytest.fixture
def decline(monkeypatch):
    """Runs a command as at a terminal, answers no to its question, and returns what it printed."""

    def run(*arguments):
        with monkeypatch.context() as patch:
            _ask_as_at_a_terminal(patch)
            return terminal.run(*arguments, answer="n\n", codes=(0, 1, 3)).output

    return run


@pytest.fixture
def public_address(monkeypatch):
    monkeypatch.setenv("VIDEO_QUEUE_PUBLIC_URL", ADDRESS)


@pytest.fixture
def go_to(monkeypatch):
    """Return a function that sets the date."""

    def set_date(moment):
        class Clock(datetime):
            @classmethod
            def now(cls, tz=None):
                return moment

        monkeypatch.setattr("video_queue.model.catalog.imports.datetime", Clock)

    return set_date
