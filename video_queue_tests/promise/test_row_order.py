"""A feed has no parent rows, and its script may write a group's offers in any order."""

import random

import pytest

from video_queue_tests.operations.exporting.test_delivery import edit_plan
from video_queue_tests.promise.test_changing_ids import write
from video_queue_tests.terminal import run, run_json, work

OFFERS = [
    f"{colour}-{size},tee,Tee {colour} {size},{photo}.jpg,{price}"
    for size, price in (("s", 20), ("m", 22))
    for photo, colour in enumerate(("grey", "orange"))
]


@pytest.mark.parametrize("each", ["product", "photo"])
def test_no_order_of_the_rows_buys_anything(shop, simulator, each):
    edit_plan(shop, "{{ product.name }}", "{{ product.name }} at {{ local.price }}")
    edit_plan(shop, "[review]", f'[select]\neach = "{each}"\n[review]')
    write(shop, *OFFERS)
    shop.load()
    work()
    first = {job["id"] for job in shop.jobs()}

    for seed in range(4):
        write(shop, *random.Random(seed).sample(OFFERS, len(OFFERS)))
        assert run_json("check", *shop.files)["new_clips"] == 0
        shop.load()
        assert {job["id"] for job in shop.jobs()} == first


@pytest.mark.parametrize(
    ("before", "after"), [(OFFERS, OFFERS[1:]), (OFFERS[:1], OFFERS[::-1])], ids=["leaves", "alone"]
)
def test_a_rejection_holds_as_other_offers_come_first(shop, simulator, before, after):
    edit_plan(shop, " for {{ product.name }}", "")
    write(shop, *before)
    shop.load()
    work()
    run("reject", "--all")
    write(shop, *after)

    shop.load()
    work()

    assert [job["reason"] for job in shop.jobs()] == ["rejected"]
    assert len(simulator.charges) == 1
