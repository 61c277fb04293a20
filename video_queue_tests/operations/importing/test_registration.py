from datetime import UTC, datetime
from decimal import Decimal

import pytest

from video_queue.model.catalog.imports import ImportStatus
from video_queue.model.errors import UserError
from video_queue.model.hashes import sha256
from video_queue.operations.backend import open_backend
from video_queue.operations.importing import (
    InboxFile,
    make_jobs,
    open_import,
    register,
    registration,
    take_snapshot,
)
from video_queue.operations.importing import validation as result
from video_queue.storage import keys
from video_queue_tests.plans import PAID, PLAN, rows
from video_queue_tests.shop import Shop
from video_queue_tests.simulator import make_photo


def test_the_files_are_stored_unchanged_and_outlive_the_originals(any_shop):
    shop = any_shop
    (shop.folder / "logo.png").write_bytes(make_photo(2))
    files = shop.write(rows(1), PLAN + '[style]\nlogo = "logo.png"')
    contents = [path.read_bytes() for path in files]
    record = register(shop.backend, *files)
    for path in (*files, shop.folder / "logo.png"):
        path.unlink()
    stored = open_import(shop.backend, record.key)
    assert [stored.source(), stored.plan_data()] == contents
    assert shop.backend.store.read(keys.brand_file(sha256(make_photo(2)))) == make_photo(2)
    make_jobs(shop.backend, take_snapshot(shop.backend, record.key).key)
    assert sha256(make_photo(2)) in shop.wanted_rows()[0].overlay


def test_the_same_files_resume_the_current_import_but_not_an_earlier_one(any_shop):
    records = [any_shop.load(rows(count)) for count in (1, 1, 2, 1)]
    assert [(r.number, r.previous) for r in records] == [(1, None), (1, None), (2, 1), (3, 2)]


def test_another_plan_sample_or_logo_is_a_new_import(shop):
    logo = shop.folder / "logo.png"
    plan = PLAN + '[style]\nlogo = "logo.png"'
    logo.write_bytes(make_photo(1))
    numbers = [shop.load(rows(2), *how).number for how in ([PLAN], [plan], [plan, 1], [plan, 1])]
    logo.write_bytes(make_photo(2))
    assert [*numbers, shop.load(rows(2), plan, 1).number] == [1, 2, 3, 3, 4]


def test_the_same_file_beside_other_images_is_a_new_import(shop, tmp_path):
    shop.load(rows(1))
    other = Shop(tmp_path / "other")
    other.write_photo(1)
    assert other.load(rows(1)).number == 2


def test_the_same_file_is_a_new_import_once_its_sale_has_ended(shop, monkeypatch):
    offer = {
        "id": "p0",
        "title": "Mug",
        "description": "Holds tea",
        "image_link": "1.jpg",
        "availability": "in_stock",
        "price": "9.50 USD",
        "sale_price": "5.00 USD",
        "sale_price_effective_date": "2027-03-01T00:00Z/2027-03-10T12:00Z",
    }

    def price_on(day):
        for module in (result, registration):
            monkeypatch.setattr(module, "now", lambda: datetime(2027, 3, day, tzinfo=UTC))
        record = shop.load([offer])
        return record.number, "$5.00" in shop.wanted_rows()[0].overlay

    assert [price_on(day) for day in (5, 6, 15)] == [(1, True), (1, True), (2, False)]


def test_a_corrected_file_traces_back_to_the_rejected_one(shop):
    rejected = shop.snapshot(rows(2, id="same"))
    assert rejected.status is ImportStatus.REJECTED
    assert shop.load(rows(2)).previous == rejected.number


def test_a_new_ledger_does_not_overwrite_the_imports_in_the_store(shop, tmp_path):
    first = open_import(shop.backend, shop.load(rows(1)).key)
    store_url = str(shop.backend.settings.home / "store")
    settings = shop.backend.settings.model_copy(
        update={"home": tmp_path / "new-home", "storage_url": store_url}
    )
    with open_backend(settings) as shop.backend:
        assert shop.load(rows(2)).number == 2
        assert len(shop.wanted_rows()) == 4
    assert len(first.snapshot()) == 1


@pytest.mark.parametrize(
    ("name", "catalog"), [("Spring 2027 (1).csv", "spring-2027-1"), ("_Мой_shop.csv", "moi_shop")]
)
def test_a_plan_with_no_catalog_takes_the_name_of_the_file(shop, name, catalog):
    path = shop.write(rows(1))[0].rename(shop.folder / name)
    assert register(shop.backend, path).key == f"{catalog}-1"


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        (PLAN.replace("local.price", "local.prize"), "Did you mean 'price'"),
        (PLAN + '[style]\nfont = "1.jpg"', "1.jpg.*not a font"),
        (PLAN + '[style]\nlogo = "none.png"', "none.png.*no such file"),
        (PAID + "price_per_clip = 1", "ATLASCLOUD_API_KEY"),
    ],
    ids=["field", "font", "logo", "key"],
)
def test_a_plan_that_cannot_work_stores_nothing(shop, plan, message):
    with pytest.raises(UserError, match=message):
        register(shop.backend, *shop.write(rows(1), plan))
    assert shop.catalog_row() is None
    assert list(shop.backend.store.list("imports/")) == []


def test_a_paid_plan_needs_a_quote_or_a_price_of_its_own(shop, simulator):
    shop.load(rows(1), PAID)
    assert list(shop.catalog_row().policy.prices.values()) == [Decimal("0.25")]
    simulator.go_down()
    assert shop.load(rows(1), PAID).number == 1
    with pytest.raises(UserError, match="price_per_clip"):
        shop.load(rows(2), PAID)
    assert shop.load(rows(2), PAID + "price_per_clip = 0.4").status is ImportStatus.LOADED
    assert list(shop.catalog_row().policy.prices.values()) == [Decimal("0.4")]
    assert simulator.charges == []


def test_an_inbox_file_takes_the_plan_beside_it_else_the_last_else_the_built_in_one(any_shop):
    shop, store = any_shop, any_shop.backend.store
    store.write("inbox/shop/1.jpg", make_photo(1))

    def drop(count):
        store.write("inbox/shop/new.csv", shop.write(rows(count))[0].read_bytes())
        record = register(shop.backend, InboxFile("inbox/shop/new.csv"))
        make_jobs(shop.backend, take_snapshot(shop.backend, record.key).key)
        assert all(job.clip_key for job in shop.wanted_rows())
        return len(shop.wanted_rows())

    assert drop(1) == 1
    store.write("inbox/shop/plan.toml", PLAN.encode())
    assert drop(1) == 2
    store.delete("inbox/shop/plan.toml")
    shop.load(rows(1), PLAN.replace("pl-PL", 'de-DE", "fr-FR'), sample=1)
    assert drop(3) == 6


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("inbox/a.csv", "put the file at"),
        ("inbox/My Shop/a.csv", "lower-case"),
        ("inbox/other/a.csv", "is for the catalog shop"),
    ],
)
def test_a_misplaced_inbox_file_is_refused(shop, key, message):
    shop.backend.store.write(key, b"id,name,image_url")
    shop.backend.store.write("inbox/other/plan.toml", PLAN.encode())
    with pytest.raises(UserError, match=message):
        register(shop.backend, InboxFile(key))
