import asyncio
import os
import signal
import subprocess
import sys
import threading
from decimal import Decimal

import pandas as pd
import pytest

from video_queue import UserError, VideoQueue
from video_queue.model.catalog.imports import ImportRefusedError
from video_queue_tests.simulator import Boundary


@pytest.fixture
def queue(shop, tmp_path):
    with VideoQueue(home=tmp_path / "elsewhere", public_url="https://cdn.example") as queue:
        yield queue


def test_importing_the_package_loads_nothing_and_a_queue_opens_nothing(tmp_path):
    script = """
import sys, video_queue
assert not {"sqlalchemy", "pydantic"} & set(sys.modules)
video_queue.VideoQueue(lease_seconds=1)
assert not {"pandas", "dagster", "av"} & set(sys.modules)
"""
    broken = os.environ | {"VIDEO_QUEUE_LEASE_SECONDS": "never"}
    subprocess.run([sys.executable, "-c", script], env=broken, check=True)
    assert not (tmp_path / "home").exists()


def test_a_wrong_setting_is_named():
    with pytest.raises(UserError, match=r"^public_url is wrong"):
        VideoQueue(public_url="cdn.example")
    with pytest.raises(UserError, match=r"^hom is wrong"):
        VideoQueue(hom="here")


def test_a_notebook_takes_a_dataframe_to_its_export(shop, queue, tmp_path):
    shop.write_products(2)
    shop.write_plan(review="manual")
    frame = pd.DataFrame(
        {
            "id": [7.0, 8.0],
            "name": ["Mug", "Cup"],
            "image_url": [["0.jpg", "1.jpg"], ["1.jpg"]],
            "price": [0.1 + 0.2, 1299.0],
        }
    ).set_index("id")

    async def cell():
        checked = queue.check(frame, shop.plan)
        assert (checked.estimate.jobs, checked.estimate.cost) == (2, Decimal("0.50"))
        shown = checked.as_json()["shown_prices"]
        assert (shown["7"], shown["8"]) == ({"en-US": "$0.30"}, {"en-US": "$1,299.00"})
        assert queue.run(frame, shop.plan).status.review_backlog == 2
        assert queue.decide("approve", product_id="7").jobs == 1
        return queue.export(tmp_path / "out")

    [exported] = asyncio.run(cell())
    assert exported.videos == 1
    assert [job["product_id"] for job in queue.jobs(state="review")] == ["8"]
    assert queue.spend().spent == sum(charge.cost for charge in queue.charges()) == Decimal("0.5")
    assert not (tmp_path / "home").exists()


def test_interrupting_a_cell_waits_for_the_reply_and_buys_no_more(
    shop, queue, simulator, monkeypatch
):
    monkeypatch.setenv("VIDEO_QUEUE_ATLAS_MAX_IN_FLIGHT", "1")
    shop.write_products(3)
    queue.import_catalog(shop.csv, shop.plan)
    gate = simulator.gate(Boundary.SUBMIT_AFTER_CHARGE)
    simulator.options.render_seconds = 600

    def interrupt():
        gate.wait(timeout=60)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        gate.release()

    async def cell():
        # As a notebook's kernel does.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Thread(target=interrupt).start()
        with pytest.raises(KeyboardInterrupt):
            queue.work()

    asyncio.run(cell())
    [charge] = simulator.charges
    assert [job["provider_job_id"] for job in queue.jobs()] == [charge.job_id, None, None]
    assert queue.status().workers == 0


def test_a_refused_import_raises_with_its_record(shop, queue):
    shop.write_products(12, photos=1)
    queue.import_catalog(str(shop.csv), str(shop.plan))
    for products, status in (([1, 1], "rejected"), (1, "held")):
        shop.write_products(products)
        with pytest.raises(ImportRefusedError, match=f"is {status}") as refused:
            queue.run(shop.csv, shop.plan)
    assert queue.status().spent == 0
    assert queue.load(refused.value.record.key, confirm=True).summary["dropped"] == 11


def test_a_decision_pays_only_what_was_agreed_and_leaves_the_feed_and_manifest_at_once(shop, queue):
    shop.write_products(2)
    queue.run(shop.csv, shop.plan)

    def listed():
        keys = ("imports/shop/1/manifest.csv", "feeds/shop/meta-en-us.csv")
        return [len(queue.backend.store.read(key).splitlines()) - 1 for key in keys]

    for decision, arguments, why in [
        ("retake", {"max_cost": 9}, "set all_jobs"),
        ("retake", {"product_id": "p0", "max_cost": 0.24}, "max_cost: 0.25"),
        ("aprove", {"all_jobs": True}, "Did you mean 'approve'"),
        ("pause", {"all_jobs": True}, r"pause\(\)"),
    ]:
        with pytest.raises(UserError, match=why):
            queue.decide(decision, **arguments)
    assert listed() == [2, 2]
    assert queue.decide("retake", ids=queue.jobs()[0]["id"], max_cost=0.25).jobs == 1
    assert listed() == [1, 1]


def test_what_is_no_catalog_is_refused(queue):
    with pytest.raises(UserError, match="a path, a URL or a DataFrame, not list"):
        queue.import_catalog([{"id": "a"}])


def test_lifting_a_stop_is_bound_by_a_max_cost_that_is_given(shop, queue):
    shop.write_products(1)
    queue.import_catalog(shop.csv, shop.plan)
    queue.decide("cancel", product_id="p0")

    with pytest.raises(UserError, match=r"max_cost: 0\.25"):
        queue.decide("retry", product_id="p0", max_cost=0)
    assert queue.decide("retry", product_id="p0").jobs == 1
