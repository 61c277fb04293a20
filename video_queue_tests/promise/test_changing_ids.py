"""Prices and stops hold when an everyday edit of the shop changes a product's id."""

import pytest

from video_queue_tests.operations.exporting.support import export_shop, rows
from video_queue_tests.operations.exporting.test_delivery import edit_plan
from video_queue_tests.terminal import run, work

ONE_SIZE = ("small,mug,Mug,0.jpg,20", "other,,Plate,1.jpg,5")
GREY, ORANGE = "grey,tee,Tee,0.jpg,{}", "orange,tee,Tee,1.jpg,{}"


def write(shop, *offers):
    shop.csv.write_text("\n".join(["id,item_group_id,title,image_link,price", *offers]) + "\n")


def delivered(shop):
    return {(row["product_id"], row["prompt"]) for row in rows(export_shop(shop).manifest)}


@pytest.fixture
def merchant(shop):
    """Its clips are prompted with their price, and each colour is a product."""
    shop.write_products(2)
    shop.write_plan(review="manual")
    edit_plan(shop, "Hook a for {{ product.name }}", "{{ local.price }}")
    edit_plan(shop, "[review]", '[select]\neach = "photo"\n[review]')
    return shop


def approve_all(shop):
    shop.load()
    work()
    run("approve", "--all")


@pytest.mark.parametrize(("price", "stays"), [(20, True), (24, False)])
def test_a_declined_file_withdraws_the_price_of_an_item_that_gains_a_size(
    merchant, decline, price, stays
):
    write(merchant, *ONE_SIZE)
    approve_all(merchant)
    sizes = (f"{size},mug,Mug,0.jpg,{price}" for size in ("small", "large"))
    write(merchant, *sizes, "other,,Plate,1.jpg,6")

    decline("import", *merchant.files)

    assert delivered(merchant) == ({("small", "$20.00")} if stays else set())


def test_a_new_main_colour_does_not_inherit_the_video_of_the_old_one(merchant):
    write(merchant, GREY.format(20), "grey-xl,tee,Tee,0.jpg,20")
    approve_all(merchant)
    assert delivered(merchant) == {("tee", "$20.00")}
    write(merchant, ORANGE.format(20), GREY.format(30))

    merchant.load()

    assert work()["review"] == 2
    assert delivered(merchant) == set()


@pytest.mark.parametrize("stop", ["cancel", "pause"])
def test_a_stop_follows_an_item_that_gains_a_size(merchant, simulator, stop):
    write(merchant, *ONE_SIZE)
    merchant.load()
    run(stop, "--product", "small")
    write(merchant, *ONE_SIZE, "large,mug,Mug,0.jpg,20")

    merchant.load()
    work()

    assert [charge.prompt for charge in simulator.charges] == ["$5.00"]
    run({"cancel": "retry", "pause": "resume"}[stop], "--product", "mug")
    write(merchant, *ONE_SIZE, "medium,mug,Mug,0.jpg,20")
    merchant.load()
    assert work()["review"] == 2


def test_a_stop_follows_a_colour_that_becomes_the_main_one(merchant, simulator):
    write(merchant, GREY.format(20), ORANGE.format(30))
    merchant.load()
    [orange] = (job for job in merchant.jobs() if job["product_id"] != "tee")
    run("cancel", orange["id"])
    write(merchant, ORANGE.format(30), GREY.format(20))

    merchant.load()
    work()

    assert [charge.prompt for charge in simulator.charges] == ["$20.00"]
