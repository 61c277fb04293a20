"""Kill workers, lose replies, cut downloads and restore an old backup, then count the harm.

python -m video_queue_tests.storm [--postgres]
"""

import os
import random
import sys
import tempfile
import time
from contextlib import ExitStack
from decimal import Decimal
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import click

from video_queue.model.buying.purchases import Kind
from video_queue.model.jobs.decisions import Decision
from video_queue.model.jobs.states import IN_PROGRESS, State
from video_queue.operations.backend import open_backend
from video_queue.settings import PREFIX, provider_prefix
from video_queue_tests import backups
from video_queue_tests.crashes.ledger_client import LedgerClient
from video_queue_tests.crashes.verdict import Verdict, judge, judge_parts
from video_queue_tests.crashes.worker_pool import WorkerPool
from video_queue_tests.plans import VOICE, section
from video_queue_tests.services import Postgres
from video_queue_tests.shop import Shop
from video_queue_tests.simulator import Boundary, Mishap, Simulator
from video_queue_tests.waiting import wait_until

MISHAPS = {
    Mishap.LOST_REPLY: 0.02,
    Mishap.ERROR_AFTER_CHARGE: 0.01,
    Mishap.CUT_DOWNLOAD: 0.02,
    Mishap.SHORT_DOWNLOAD: 0.01,
    Mishap.EXPIRED_LINK: 0.01,
    Mishap.FAILING_POLL: 0.02,
}
WEATHER = {"render_seconds": 0.3, "render_jitter": 0.3, "history_lag": 0.5}
IN_FLIGHT = 100
_JOBS_PER_PHOTO = 1000
# The last kill falls this far through the purchases, so that there is still work to interrupt.
_LAST_KILL = 0.9
_LONGEST_AIM = 0.3
# How far through the purchases the ledger is backed up, and then restored.
_BACKUP, _RESTORE = 0.2, 0.7
# The product that is not bought until the backup has been made.
_HELD_BACK = "p0"
_UNFINISHED = (State.READY, *IN_PROGRESS)


class Outcome(NamedTuple):
    verdict: Verdict
    kills: int
    # The charges that were made between the backup and its restore.
    rolled_back: int
    # US dollars that the provider charged and the ledger does not count.
    uncounted: Decimal
    # Workers that ended with an error, or logged one.
    broken: list[str]


class Storm:
    """Runs on the ledger and store that the environment names."""

    def __init__(self, shop, simulator, pool, settings, seed):
        self._shop, self._simulator, self._pool, self._settings = shop, simulator, pool, settings
        self._chance = random.Random(seed)
        self._backup, self._charges_at_backup, self._held_poll = None, 0, None
        self.kills = self.rolled_back = 0

    def run(self, purchases, kills, workers):
        """Each event is due once the provider has made a given number of charges."""
        # The first kill comes before the backup, whose stop would end the poll that waits for it.
        latest = (_LAST_KILL if number else _BACKUP for number in range(kills))
        events = [(self._chance.uniform(0, purchases * share), self._kill) for share in latest]
        events += [(purchases * _BACKUP, self._back_up), (purchases * _RESTORE, self._restore)]
        # However far the workers run ahead, these leave work to interrupt and to roll back.
        self._held_poll = self._simulator.gate(Boundary.POLL, limit=min(kills, 1))
        self._shop.decide(Decision.PAUSE, product_id=_HELD_BACK)
        self._start(workers)
        for charges, event in sorted(events, key=itemgetter(0)):
            while len(self._simulator.charges) < charges and not self._is_over():
                time.sleep(0.05)
            event()
        while not self._is_over():
            time.sleep(0.5)
        self._stop()

    def _kill(self):
        while not self._is_over():
            # The pause keeps kills from falling in step with the charges that set them off.
            time.sleep(self._chance.uniform(0, _LONGEST_AIM))
            if busy := self._running_among(LedgerClient.lease_owners):
                self._chance.choice(busy).kill()
                self._held_poll.release()
                self._start(1)
                self.kills += 1
                return

    def _back_up(self):
        workers = self._stop()
        self._backup, self._charges_at_backup = backups.back_up(), len(self._simulator.charges)
        self._shop.decide(Decision.RESUME, product_id=_HELD_BACK)
        self._start(workers)

    def _restore(self):
        wait_until(lambda: len(self._simulator.charges) > self._charges_at_backup, "a new charge")
        workers = self._stop()
        backups.restore(self._backup)
        self.rolled_back = len(self._simulator.charges) - self._charges_at_backup
        self._start(workers)

    def _start(self, workers):
        for _ in range(workers):
            self._pool.start(**self._settings)

    def _stop(self):
        """Stop every worker cleanly, and return how many there were."""
        # One that has yet to sign on has no handler for the signal.
        wait_until(lambda: self._running() == self._running_among(LedgerClient.live_workers))
        workers = self._running()
        for worker in workers:
            worker.stop()
        return len(workers)

    def _running(self):
        return [worker for worker in self._pool.workers if worker.is_running]

    def _running_among(self, read_names):
        with open_backend() as backend:
            names = read_names(LedgerClient(backend.ledger))
        return [worker for worker in self._running() if any(map(worker.is_named, names))]

    def _is_over(self):
        return not self._running() or self._shop.states().keys().isdisjoint(_UNFINISHED)


def storm(folder, simulator, provider, *, jobs, kills, workers, seed, kinds=False):
    """Each job needs a clip of its own and, with `kinds`, its own text, still and voice line."""
    shop = Shop(folder / "shop")
    shop.write_products(jobs, photos=max(2, jobs // _JOBS_PER_PHOTO))
    if kinds:
        variant = VOICE | {"still": "{{ product.name }} on a table"}
        german = {"locales": ["de-DE"], "source": {"locale": "en"}, "text": section("text")}
        shop.write_ad_plan(variant, budget=2 * jobs, video=provider, **german)
    else:
        shop.write_plan(provider, budget=2 * jobs)
    simulator.configure(**WEATHER)
    for mishap, rate in MISHAPS.items():
        simulator.sprinkle(mishap, rate)
    shop.load()
    settings = {"lease_seconds": 3, "reconcile_seconds": 3}
    settings[provider_prefix(provider).removeprefix(PREFIX) + "MAX_IN_FLIGHT"] = IN_FLIGHT
    with WorkerPool(folder / "logs") as pool:
        run = Storm(shop, simulator, pool, settings, seed)
        run.run(jobs * (len(Kind) if kinds else 1), kills, workers)
        broken = [worker.output for worker in pool.workers if "Traceback" in worker.output]
    uncounted = max(simulator.spent - shop.health().spent, Decimal())
    verdict = (judge_parts if kinds else judge)(shop, simulator, jobs)
    return Outcome(verdict, run.kills, run.rolled_back, uncounted, broken)


@click.command(help=__doc__.splitlines()[0], context_settings={"show_default": True})
@click.option("--jobs", default=10_000, type=click.IntRange(min=1))
@click.option("--kills", default=100, type=click.IntRange(min=0))
@click.option("--workers", default=4, type=click.IntRange(min=1))
@click.option("--provider", default="atlas", type=click.Choice(["atlas", "replicate"]))
@click.option("--seed", default=1, help="Fixes the dice, though not how processes interleave.")
@click.option("--kinds", is_flag=True, help="Also buy text, a still and speech for each job.")
@click.option("--postgres", is_flag=True, help="Start a private Postgres, in place of SQLite.")
def main(provider, postgres, **size):
    started = time.monotonic()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="vq-storm-")))
        simulator = stack.enter_context(Simulator(seed=size["seed"]))
        # Nothing of the user's own installation may be touched.
        environment = {k: v for k, v in os.environ.items() if not k.startswith(PREFIX)}
        environment |= simulator.environment(provider) | simulator.environment("atlas")
        environment |= {f"{PREFIX}HOME": str(folder / "home")}
        if postgres:
            environment[f"{PREFIX}DATABASE_URL"] = stack.enter_context(Postgres()).create_database()
        stack.enter_context(mock.patch.dict(os.environ, environment, clear=True))
        verdict, kills, rolled_back, uncounted, broken = storm(folder, simulator, provider, **size)
    counts, jobs = simulator.counts, size["jobs"]
    figures = {
        "Jobs": f"{jobs:,}",
        "Workers killed": kills,
        "Replies lost": counts[Mishap.LOST_REPLY] + counts[Mishap.ERROR_AFTER_CHARGE],
        "Downloads cut": counts[Mishap.CUT_DOWNLOAD] + counts[Mishap.SHORT_DOWNLOAD],
        "Charges": f"{len(simulator.charges):,}",
        "Rolled back": f"{rolled_back:,} charges",
        "Complete": f"{verdict.complete:,}",
        "Paid twice": verdict.paid_twice,
        "Lost": verdict.lost,
        "Wrong videos": verdict.wrong_videos,
        "Spend not counted": f"${uncounted:.2f}",
        "Left for a person": f"{verdict.held:,} ({verdict.held / jobs:.2%})",
        "Seconds": round(time.monotonic() - started),
    }
    for name, figure in figures.items():
        click.echo(f"{name:<20}{figure}")
    for output in broken:
        click.echo(output, err=True)
    sys.exit(
        bool(verdict.paid_twice or verdict.lost or verdict.wrong_videos or uncounted or broken)
    )


if __name__ == "__main__":
    main()
