import csv

import pytest

from video_queue.catalog.snapshot import SNAPSHOT
from video_queue.model.catalog.imports import ImportStatus
from video_queue.model.errors import UserError
from video_queue.model.hashes import sha256
from video_queue.operations.importing import (
    make_jobs,
    open_import,
    problem_groups,
    register,
    take_snapshot,
    validation,
)
from video_queue_tests.plans import PLAN, rows
from video_queue_tests.simulator import make_photo


def report(shop, record):
    data = shop.backend.store.read(open_import(shop.backend, record.key).report_key)
    lines = csv.DictReader(data.decode("utf-8-sig").splitlines())
    return [(line["row"], line["field"], line["action"]) for line in lines if line["row"]]


def flawed():
    products = rows(5)
    products[1]["name"] = ""
    products[2]["price"] = ""
    products[3]["description"] = "long " * 10
    products[4]["image_url"] = "gone.jpg"
    return products


def test_each_finding_is_reported_and_has_its_effect(any_shop):
    record = any_shop.load(flawed())
    assert report(any_shop, record) == [
        ("3", "name", "invalid_row"),
        ("4", "price", "invalid_row"),
        ("5", "description", "copy_review"),
        ("6", "image", "image_review"),
    ]
    assert any_shop.product_states() == {
        ("p0", "ready"),
        ("p3", "copy_review"),
        ("p4", "image_review"),
    }
    assert (record.summary["invalid_rows"], record.summary["jobs"]) == (2, 6)
    assert [group.examples[0].row for group in problem_groups(record)] == [3, 4, 6, 5, None]
    assert len(SNAPSHOT.validate(open_import(any_shop.backend, record.key).snapshot())) == 5


def test_findings_follow_unchanged_products_to_their_new_rows(shop):
    shop.load(flawed())
    assert [line[:2] for line in report(shop, shop.load(flawed()[::-1]))] == [
        ("2", "image"),
        ("3", "description"),
        ("4", "price"),
        ("5", "name"),
    ]


def test_a_file_with_no_usable_product_makes_no_jobs(shop):
    assert shop.load(rows(2, name="")).status is ImportStatus.LOADED
    assert shop.wanted_rows() == []


def test_a_second_run_keeps_the_first_snapshot(shop):
    record = shop.snapshot(rows(1))
    (shop.folder / "1.jpg").unlink()
    assert take_snapshot(shop.backend, record.key) == record
    make_jobs(shop.backend, record.key)
    assert sha256(make_photo(1)) in shop.wanted_rows()[0].request


@pytest.mark.parametrize(
    ("products", "plan", "message"),
    [
        (rows(2, id="same"), PLAN, "Row 2: Another product has this id"),
        (rows(1), PLAN.replace("product.name", "product.nmae"), "Did you mean 'name'"),
        (rows(6), PLAN, "would make 12 jobs"),
    ],
    ids=["id", "field", "size"],
)
def test_a_rejected_file_makes_and_cancels_nothing(shop, monkeypatch, products, plan, message):
    monkeypatch.setattr(validation, "MAX_JOBS", 10)
    shop.load(rows(3))
    before = shop.job_rows()
    record = shop.snapshot(products, plan)
    assert record.status is ImportStatus.REJECTED
    assert problem_groups(record)[0].action == "reject_import"
    with pytest.raises(UserError, match=message):
        make_jobs(shop.backend, record.key)
    assert shop.job_rows() == before
    assert (shop.load(rows(3)).number, shop.job_rows()) == (3, before)


def test_a_template_can_use_any_column_of_the_file(shop):
    shop.load(rows(1, **{"Glaze Type": "matt"}), PLAN.replace(".name", ".glaze_type"))
    assert "Orbit matt." in shop.wanted_rows()[0].request


def test_jobs_need_a_snapshot_and_a_snapshot_needs_the_file_as_it_came(shop):
    record = register(shop.backend, *shop.write(rows(1)))
    with pytest.raises(UserError, match="no snapshot"):
        make_jobs(shop.backend, record.key)
    shop.backend.store.write(open_import(shop.backend, record.key).source_key, b"id,name")
    with pytest.raises(UserError, match="has changed"):
        take_snapshot(shop.backend, record.key)
