"""From a file to its videos, with an instant provider, through each interface."""

import os
import sys

import dagster as dg

from video_queue.defs.instance import prepare_home
from video_queue.defs.pipeline import PARTITIONS_NAME
from video_queue.operations import importing
from video_queue.operations.backend import open_backend
from video_queue.settings import read_settings
from video_queue_tests.benchmarks.rig import report, timed

DAGSTER = [sys.executable, "-m", "dagster", "asset", "materialize", "-m", "video_queue.definitions"]
RUN = "import sys; from video_queue import VideoQueue; VideoQueue().run(*sys.argv[1:])"


def run(rig):
    for products in sorted({rig.sized(10), rig.sized(1000)}):
        for name, make in {"command": _command, "Python": _python, "Dagster": _dagster}.items():
            with rig.shop(output_bytes=700_000) as (shop, _):
                shop.write_products(products)
                shop.write_plan()
                usage = make(shop)
                assert shop.states() == {"complete": products}
            report(f"{products:,} products, {name}", usage)


def _command(shop):
    return timed("run", *shop.files)


def _python(shop):
    return timed(shop.csv, shop.plan, program=[sys.executable, "-c", RUN])


def _dagster(shop):
    with open_backend() as backend:
        key = importing.register(backend, shop.csv, shop.plan).key
    return materialized("*", key)


def materialized(selection, partition):
    """The usage of `dagster asset materialize`."""
    os.environ["DAGSTER_HOME"] = str(prepare_home(read_settings()))
    with dg.DagsterInstance.local_temp(os.environ["DAGSTER_HOME"]) as instance:
        instance.add_dynamic_partitions(PARTITIONS_NAME, [partition])
    return timed("--select", selection, "--partition", partition, program=DAGSTER)
