"""A sample, and a plan that was declined, lend nothing to the live catalog."""

import pytest

from video_queue.operations import importing
from video_queue.operations.backend import open_backend
from video_queue_tests.operations.exporting.test_delivery import edit_plan
from video_queue_tests.simulator import make_photo
from video_queue_tests.terminal import export, run, status, work


def prompts(simulator, videos):
    return {product: simulator.charge_for(video).prompt for product, video in videos.items()}


def test_a_file_in_the_inbox_takes_the_plan_in_force_and_not_one_that_was_declined(
    shop, simulator, decline
):
    shop.write_plan(budget=0.25)
    shop.load()
    shop.write_products(3, photos=1)
    shop.write_plan(budget=100, hooks="z")
    assert "$0.75" in decline("import", *shop.files)

    with open_backend() as backend:
        for path in (shop.csv, shop.folder / "0.jpg"):
            backend.store.write(f"inbox/shop/{path.name}", path.read_bytes())
        key = importing.register(backend, importing.InboxFile("inbox/shop/products.csv")).key
        importing.take_snapshot(backend, key)
        importing.make_jobs(backend, key)

    assert work() == {"complete": 1, "ready": 2}
    assert [charge.prompt for charge in simulator.charges] == ["Hook a for Product 0"]


def test_mending_a_photo_leaves_the_sample_and_the_live_catalog_each_its_own_price(
    shop, simulator, tmp_path
):
    edit_plan(shop, "Hook a for {{ product.name }}", "{{ local.price }}")
    shop.write_products(1, price="10")
    (shop.folder / "0.jpg").unlink()
    shop.load()
    shop.write_products(1, price="20")
    shop.load(sample=1)
    work()

    run("retry", "--all")
    work()

    assert prompts(simulator, export(tmp_path / "out")) == {"p0": "$10.00"}
    assert prompts(simulator, export(tmp_path / "out", "shop/sample")) == {"p0": "$20.00"}


def test_running_a_sample_spends_only_what_it_quoted(shop, simulator):
    shop.write_products(6, photos=1)
    shop.load()
    edit_plan(shop, "Hook a for", "Zoom on")

    run("run", *shop.files, "--sample", 1, codes=[0])

    assert [charge.prompt for charge in simulator.charges] == ["Zoom on Product 0"]


def test_a_retake_by_product_after_a_sample_buys_one_clip(shop, simulator):
    shop.load()
    work()
    edit_plan(shop, "Hook a for", "Zoom on")
    shop.load(sample=1)
    work()

    assert "1 clip again for $0.25" in run("reject", "--retake", "--product", "p0").output
    work()

    assert [charge.prompt for charge in simulator.charges[2:]] == ["Hook a for Product 0"]

    run("reject", "--retake", "--product", "p0", "--catalog", "shop/sample")
    work()
    assert [charge.prompt for charge in simulator.charges[3:]] == ["Zoom on Product 0"]


def test_a_sample_spends_from_the_live_budget_whatever_its_own_plan_says(shop, simulator):
    shop.write_products(3, photos=1)
    shop.write_plan(budget=1)
    shop.load()
    work()
    shop.write_plan(budget=100, hooks="z")
    shop.load(sample=3)
    work()

    assert simulator.spent == status()["spent"] == 1


def test_a_samples_automatic_review_approves_nothing_for_the_live_catalog(shop, tmp_path):
    shop.write_plan(review="manual")
    shop.load()
    shop.write_plan(review="auto")
    shop.load(sample=1)
    work()

    assert export(tmp_path / "out", "shop/sample").keys() == {"p0"}
    assert export(tmp_path / "out") == {}


def test_a_sample_takes_the_products_that_are_named(shop, simulator):
    shop.write_products(4, photos=1)
    assert "p9" in run("import", *shop.files, "--product", "p9", codes=[1]).output

    run("run", *shop.files, "--product", "p3", "--product", "p1")

    assert sorted(charge.prompt[-1] for charge in simulator.charges) == ["1", "3"]


@pytest.mark.parametrize("change", ["photo", "default"])
def test_a_sample_shares_an_equivalent_clip_that_the_live_catalog_has_yet_to_buy(
    shop, simulator, change
):
    shop.load()
    if change == "photo":
        (shop.folder / "0.jpg").write_bytes(make_photo(0) + b"a comment")
    else:
        edit_plan(shop, "[review]", 'params = { resolution = "720p" }\n[review]')
    shop.load(sample=1)

    assert (work(), len(simulator.charges)) == ({"complete": 2}, 1)


def test_a_full_import_that_was_first_declined_still_replaces_the_sample(shop, decline):
    shop.write_products(3)
    decline("import", *shop.files)
    run("import", *shop.files, "--sample", "1")

    run("import", *shop.files)

    assert [job["catalog"] for job in shop.jobs()] == ["shop"] * 3
