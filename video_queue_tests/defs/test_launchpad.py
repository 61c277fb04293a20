from video_queue.defs.pipeline import PARTITIONS_NAME
from video_queue.operations.unattended import dispatch
from video_queue_tests.defs.support import failure
from video_queue_tests.plans import STILL
from video_queue_tests.shop import Shop
from video_queue_tests.simulator import Mishap


def to_finish(backend):
    return [record.key for record in dispatch.unfinished_imports(backend)]


def test_import_catalog_adds_a_partition_for_the_sensor_to_launch(shop, opened, instance, launch):
    assert "absolute path" in launch("import_catalog", file="products.csv")
    assert "no such file" in launch("import_catalog", file="inbox/shop/none.csv")
    assert launch("import_catalog", file=str(shop.csv), plan=str(shop.plan)) is None
    assert instance.get_dynamic_partitions(PARTITIONS_NAME) == ["shop-1"]
    assert to_finish(opened) == ["shop-1"]


def test_a_sample_a_refresh_and_an_archive(shop, queue, materialize, launch):
    files = {"file": str(shop.csv), "plan": str(shop.plan)}
    assert launch("import_catalog", products=["p1"], **files) is None
    assert materialize("shop-1").success
    assert [(job["product_id"], job["sample"]) for job in queue.jobs()] == [("p1", True)]
    shop.load()
    assert launch("import_catalog", refresh=True, **files) is None
    assert to_finish(queue.backend) == ["shop-3"]
    assert launch("archive_catalog", catalog="shop") is None
    assert queue.status().catalogs[0].archived


def test_a_held_import_is_red_until_it_is_confirmed(shop, opened, materialize, launch):
    shop.write_products(12, photos=1)
    shop.load()
    shop.write_products(1)
    step, shown = failure(materialize())
    assert step == "video_jobs"
    assert "launch the confirm_import job with partition: shop-2" in shown.description
    assert to_finish(opened) == []

    assert "no import" in launch("confirm_import", partition="shop-9")
    assert launch("confirm_import", partition="shop-2") is None
    assert to_finish(opened) == ["shop-2"]
    assert materialize("shop-2").success
    assert shop.states() == {"complete": 1, "cancelled": 11}


def test_buying_again_needs_a_selection_and_an_agreed_cost(shop, simulator, launch):
    shop.write_plan("fal")
    simulator.script(Mishap.LOST_REPLY, times=2)
    shop.load()
    assert shop.work() == {"needs_attention": 2}

    assert "all_jobs" in launch("resolve_jobs", decision="resubmit", max_cost=100)
    assert "max_cost: 0.50" in launch("resolve_jobs", decision="resubmit", catalog="shop")
    assert "open to no job" in launch("retry_jobs", all_jobs=True)
    assert "There is no reason" in launch("retry_jobs", reason="lost")
    assert shop.states() == {"needs_attention": 2}

    [found] = (charge for charge in simulator.charges if charge.prompt.endswith("0"))
    adoption = {"jobs": [shop.jobs(product_id="p0")[0]["id"]], "provider_job_id": found.job_id}
    assert launch("resolve_jobs", decision="adopt", **adoption) is None
    assert launch("resolve_jobs", decision="resubmit", product_id="p1", max_cost=0.25) is None
    assert shop.work() == {"complete": 1, "review": 1}
    assert len(simulator.charges) == 3


def test_a_retry_that_pays_again_needs_an_agreed_cost(shop, simulator, launch):
    shop.write_plan("runway")
    simulator.script(Mishap.FAILED_CHARGED)
    shop.load()
    assert shop.work() == {"needs_attention": 1, "complete": 1}
    assert "max_cost: 0.30" in launch("retry_jobs", all_jobs=True)
    assert launch("retry_jobs", all_jobs=True, max_cost=0.3) is None
    assert shop.work() == {"complete": 2}


def test_pausing_cancelling_and_reviewing(shop, simulator, launch):
    shop.write_plan(review="manual")
    shop.load()
    assert launch("pause_buying", catalog="shop") is None
    assert launch("cancel_jobs", product_id="p0") is None
    assert shop.work() == {"ready": 1, "cancelled": 1}
    assert launch("resume_buying", catalog="shop") is None
    assert launch("retry_jobs", product_id="p0", state="cancelled") is None
    assert shop.work() == {"review": 2}
    assert launch("approve_footage", product_id="p0") is None
    assert "max_cost: 0.25" in launch("reject_footage", product_id="p1", retake=True)
    assert launch("reject_footage", product_id="p1") is None
    assert shop.work() == {"complete": 1, "cancelled": 1}
    assert len(simulator.charges) == 2


def test_approving_a_still_needs_an_agreed_cost_for_its_clip(simulator, tmp_path, launch):
    shop = Shop(tmp_path / "shop")
    shop.write_rows("p0,Ceramic Mug,19.99")
    shop.write_ad_plan(STILL, review="manual")
    assert shop.run() == {"review": 1}
    assert "max_cost: 0.25" in launch("approve_footage", all_jobs=True)
    assert launch("approve_footage", all_jobs=True, max_cost=0.25) is None
    assert shop.states() == {"ready": 1}
