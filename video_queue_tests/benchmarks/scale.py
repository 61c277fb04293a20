"""Whether everyday questions slow down as the ledger grows a hundredfold."""

import re
import subprocess
from contextlib import contextmanager
from functools import partial

import dagster as dg
import httpx

from video_queue import VideoQueue
from video_queue.definitions import defs
from video_queue.operations.backend import open_backend
from video_queue.providers.registry import provider_settings
from video_queue.purchasing import claims
from video_queue_tests.benchmarks.imports import JOBS_PER_PRODUCT
from video_queue_tests.benchmarks.rig import report, seconds_for, timed
from video_queue_tests.terminal import COMMAND

IN_REVIEW = 50
REPEATS = 10


def run(rig):
    small, large = (rig.sized(products, least=2) for products in (1000, 100_000))
    for database in ("postgres", "sqlite"):
        few, many = (_measure(rig, database, products) for products in (small, large))
        report(database, f"{small * JOBS_PER_PRODUCT:,} jobs, then {large * JOBS_PER_PRODUCT:,}")
        for name, seconds in few.items():
            figures = f"{seconds * 1000:.1f} ms, then {many[name] * 1000:.1f} ms"
            report(f"  {name}", f"{figures}: {many[name] / seconds:.2f}x")


def _measure(rig, database, products):
    with rig.shop(database) as (shop, _), open_backend() as backend:
        shop.write_products(products, photos=100)
        shop.write_full_plan(review="manual", budget=10**6)
        timed("run", *shop.files, "--sample", rig.sized(IN_REVIEW), codes=[3])
        timed("import", *shop.files)
        job = shop.jobs(product_id="p0")[0]["id"]
        commands = ("status", "jobs", "jobs --state review", "jobs --state ready", f"show {job}")
        figures = {
            command.removesuffix(job): rig.median(lambda c=command: timed(*c.split()).seconds)
            for command in commands
        }
        with review_page() as page, dg.DagsterInstance.ephemeral() as instance:
            actions = {
                "claiming and releasing 20 jobs": partial(_claim, backend.ledger),
                "a tick of every sensor": partial(_tick, VideoQueue(), instance),
                "the review page": lambda: page.get("/").raise_for_status(),
            }
            for name, action in actions.items():
                figures[name] = min(seconds_for(action) for _ in range(REPEATS))
        return figures


@contextmanager
def review_page():
    command = [*COMMAND, "review", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            [url] = re.findall(r"http://[\d.:]+\d", server.stdout.readline())
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                yield client
        finally:
            server.terminate()


def _claim(ledger):
    claim = ledger.write(claims.claim, 20, 20, 15, provider_settings, None)
    assert claim.leases
    ledger.write(claims.release, claim.leases)


def _tick(queue, instance):
    for sensor in defs.sensors:
        sensor(dg.build_sensor_context(instance, resources={"video_queue": queue}))
