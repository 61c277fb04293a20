"""Kill workers at random while the provider loses replies and cuts downloads, then count the harm.

python -m video_queue_tests.storm [--postgres]
"""

import os
import random
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import click

from video_queue.model.states import IN_PROGRESS, State
from video_queue.operations.backend import open_backend
from video_queue.settings import PREFIX, provider_prefix
from video_queue_tests.crashes.books import Books
from video_queue_tests.crashes.crew import Crew, wait_until
from video_queue_tests.crashes.verdict import Verdict, judge
from video_queue_tests.services import Postgres
from video_queue_tests.shop import Shop
from video_queue_tests.simulator import Mishap, Simulator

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
_PHOTOS = 10
# The last kill falls this far through the purchases, so that there is still work to interrupt.
_LAST_KILL = 0.9
_LONGEST_AIM = 0.3


class Outcome(NamedTuple):
    verdict: Verdict
    kills: int
    # Workers that ended with an error, or logged one.
    broken: list[str]


def storm(folder, simulator, provider, *, jobs, kills, workers, seed):
    """Run on the ledger and store that the environment names. Each job needs a clip of its own."""
    shop = Shop(folder / "shop")
    shop.write_products(jobs, photos=_PHOTOS)
    shop.write_plan(provider, budget=jobs)
    shop.load()
    simulator.configure(**WEATHER)
    for mishap, rate in MISHAPS.items():
        simulator.sprinkle(mishap, rate)
    settings = {"lease_seconds": 3, "reconcile_seconds": 3}
    settings[provider_prefix(provider).removeprefix(PREFIX) + "MAX_IN_FLIGHT"] = IN_FLIGHT
    chance = random.Random(seed)
    marks = sorted(chance.uniform(0, jobs * _LAST_KILL) for _ in range(kills))
    with Crew(folder / "logs") as crew, open_backend() as backend:
        books = Books(backend.ledger)

        def running():
            return [worker for worker in crew.workers if worker.is_running]

        def is_over():
            states = shop.health().states
            return not running() or not any(states[s] for s in (State.READY, *IN_PROGRESS))

        def busy():
            owners = books.lease_owners()
            return [worker for worker in running() if any(map(worker.is_named, owners))]

        for _ in range(workers):
            crew.start(**settings)
        killed = 0
        while marks and not is_over():
            # The pause keeps kills from falling in step with the charges that set them off.
            time.sleep(chance.uniform(0, _LONGEST_AIM))
            if len(simulator.charges) >= marks[0] and (victims := busy()):
                chance.choice(victims).kill()
                crew.start(**settings)
                killed += 1
                del marks[0]
        while not is_over():
            time.sleep(0.5)
        survivors = running()
        wait_until(lambda: all(any(map(w.is_named, books.live_workers())) for w in survivors))
        for worker in survivors:
            worker.stop()
        broken = [worker.output for worker in crew.workers if "Traceback" in worker.output]
    return Outcome(judge(shop, simulator, jobs), killed, broken)


@click.command(help=__doc__.splitlines()[0], context_settings={"show_default": True})
@click.option("--jobs", default=10_000, type=click.IntRange(min=1))
@click.option("--kills", default=100, type=click.IntRange(min=0))
@click.option("--workers", default=4, type=click.IntRange(min=1))
@click.option("--provider", default="atlas", type=click.Choice(["atlas", "replicate"]))
@click.option("--seed", default=1, help="Fixes the dice, though not how processes interleave.")
@click.option("--postgres", is_flag=True, help="Start a private Postgres, in place of SQLite.")
def main(provider, postgres, **size):
    started = time.monotonic()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="vq-storm-")))
        simulator = stack.enter_context(Simulator(seed=size["seed"]))
        # Nothing of the user's own installation may be touched.
        environment = {k: v for k, v in os.environ.items() if not k.startswith(PREFIX)}
        environment |= simulator.environment(provider) | {f"{PREFIX}HOME": str(folder / "home")}
        if postgres:
            environment[f"{PREFIX}DATABASE_URL"] = stack.enter_context(Postgres()).create_database()
        stack.enter_context(mock.patch.dict(os.environ, environment, clear=True))
        verdict, kills, broken = storm(folder, simulator, provider, **size)
    counts, jobs = simulator.counts, size["jobs"]
    figures = {
        "Jobs": f"{jobs:,}",
        "Workers killed": kills,
        "Replies lost": counts[Mishap.LOST_REPLY] + counts[Mishap.ERROR_AFTER_CHARGE],
        "Downloads cut": counts[Mishap.CUT_DOWNLOAD] + counts[Mishap.SHORT_DOWNLOAD],
        "Charges": f"{len(simulator.charges):,}",
        "Complete": f"{verdict.complete:,}",
        "Paid twice": verdict.paid_twice,
        "Lost": verdict.lost,
        "Wrong videos": verdict.wrong_videos,
        "Left for a person": f"{verdict.held:,} ({verdict.held / jobs:.2%})",
        "Seconds": round(time.monotonic() - started),
    }
    for name, figure in figures.items():
        click.echo(f"{name:<20}{figure}")
    for output in broken:
        click.echo(output, err=True)
    sys.exit(bool(verdict.paid_twice or verdict.lost or verdict.wrong_videos or broken))


if __name__ == "__main__":
    main()
