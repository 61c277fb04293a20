import dagster as dg
import pytest

from video_queue import VideoQueue
from video_queue.definitions import defs
from video_queue.defs.pipeline import PARTITIONS_NAME
from video_queue.operations import importing
from video_queue_tests.defs.support import failure
from video_queue_tests.shop import Shop


@pytest.fixture
def shop(tmp_path, simulator):
    """Two products, one paid clip each."""
    shop = Shop(tmp_path / "shop")
    shop.write_products(2)
    shop.write_plan()
    return shop


@pytest.fixture
def queue(shop):
    with VideoQueue() as queue:
        yield queue


@pytest.fixture
def opened(queue):
    return queue.backend


@pytest.fixture
def instance():
    with dg.DagsterInstance.ephemeral() as instance:
        yield instance


@pytest.fixture
def launch(instance):
    """Runs a job as the Launchpad does. Returns the message that it failed with, or None."""

    def run(name, **config):
        result = defs.resolve_job_def(name).execute_in_process(
            {"ops": {name: {"config": config}}}, instance, raise_on_error=False
        )
        return None if result.success else failure(result)[1].description

    return run


@pytest.fixture
def materialize(shop, opened, instance):
    """Runs the assets for a partition, which by default is a new import of the shop's files."""

    def run(key=None, selection=None):
        key = key or importing.register(opened, shop.csv, shop.plan).key
        instance.add_dynamic_partitions(PARTITIONS_NAME, [key])
        return dg.materialize(
            defs.assets,
            instance=instance,
            resources=defs.resources,
            partition_key=key,
            selection=selection,
            raise_on_error=False,
        )

    return run
