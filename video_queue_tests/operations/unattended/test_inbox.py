import os
import sys
import time
from datetime import UTC, datetime

import pytest

from video_queue.ledger.catalog.inbox import refusals
from video_queue.operations import importing
from video_queue.operations.backend import open_backend
from video_queue.operations.decisions.archiving import archive
from video_queue.operations.importing import registration
from video_queue.operations.importing import validation as survey
from video_queue.operations.unattended import inbox
from video_queue_tests.shop import Shop
from video_queue_tests.simulator import make_photo

HEADER = "id,name,image_url\n"


def products(*numbers):
    return HEADER + "".join(f"p{number},Product {number},photo.jpg\n" for number in numbers)


class Inbox:
    def __init__(self, backend, wait):
        self.backend, self.wait = backend, wait

    def put(self, name, text):
        self.backend.store.write(f"inbox/{name}", text.encode())

    def look(self, after=0, seconds=60):
        """The imports that one look registers, as key and file name."""
        self.wait(after)
        intake = inbox.take_in(self.backend, seconds)
        return [(record.key, record.file_name) for record in intake.registered]

    def settle(self):
        return self.look() + self.look(after=5)

    def refusals(self):
        return self.backend.ledger.read(refusals)


@pytest.fixture
def box(monkeypatch):
    real, skipped = time.time, []
    monkeypatch.setattr(time, "time", lambda: real() + sum(skipped))
    with open_backend() as backend:
        yield Inbox(backend, skipped.append)


def test_the_same_bytes_make_nothing_and_new_bytes_make_an_import(box):
    box.put("shop/a.csv", products(1))
    assert box.settle() == [("shop-1", "a.csv")]
    box.put("shop/a.csv", products(1))
    assert box.settle() == []
    box.put("shop/a.csv", products(3))
    assert box.settle() == [("shop-2", "a.csv")]


@pytest.mark.parametrize("other", [products(2), "no,products"])
def test_a_file_that_comes_again_after_another_is_the_newest(storage_url, monkeypatch, other):
    monkeypatch.setattr(inbox, "QUIET_SECONDS", 0)
    monkeypatch.setattr(inbox, "MID_LINE_QUIET_SECONDS", 0)
    with open_backend() as backend:
        box = Inbox(backend, lambda _: None)
        for number, (name, text) in enumerate(
            [("a", products(1)), ("b", other), ("a", products(1))], 1
        ):
            # S3 dates an object to the second.
            time.sleep(1.1 * (number == 3 and storage_url.startswith("s3")))
            box.put(f"shop/{name}.csv", text)
            assert box.settle() + box.settle() == [(f"shop-{number}", f"{name}.csv")]
            importing.take_snapshot(backend, f"shop-{number}")
        assert importing.make_jobs(backend, "shop-3").status == "loaded"


def test_an_archived_catalog_is_not_imported_again_unasked(box):
    box.put("shop/a.csv", products(1))
    assert box.settle() == [("shop-1", "a.csv")]
    archive(box.backend, "shop")
    box.put("shop/plan.toml", 'locales = ["pl-PL"]')
    box.put("shop/a.csv", products(1))
    assert box.settle() + box.look(after=60) == []


def test_a_newer_file_waits_its_turn_behind_one_that_may_be_cut(box):
    box.put("shop/monday.csv", products(1).rstrip())
    box.put("shop/tuesday.csv", products(2))
    assert box.settle() == []
    assert box.look(after=15) == [("shop-1", "monday.csv"), ("shop-2", "tuesday.csv")]


def test_near_misses_are_named_and_a_misnamed_plan_holds_its_folder_back(box):
    names = ["b/old.xls", "b/sub/products.csv"]
    for name in (*names, "a/Plan.toml", "a/products.csv", "b/photo.jpg"):
        box.put(name, products(1))
    assert box.settle() == []
    assert sorted(inbox.take_in(box.backend, 60).strays) == [f"inbox/{name}" for name in names]
    assert "Rename it" in box.refusals()["inbox/a/Plan.toml"]


def test_the_plans_translations_are_no_catalog_and_a_change_to_them_is_imported(box):
    box.put("shop/plan.toml", 'source.translations = "pl.csv"')
    box.put("shop/a.csv", products(1))
    box.put("shop/pl.csv", "id,name_pl\np1,Kubek\n")
    assert box.settle() + box.settle() == [("shop-1", "a.csv")]
    box.put("shop/pl.csv", "id,name_pl\np1,Kufel\n")
    assert box.settle() + box.settle() == [("shop-2", "a.csv")]


def test_a_file_is_imported_again_when_its_sale_ends(box, monkeypatch):
    def live_through(day):
        for module in (survey, registration, inbox):
            monkeypatch.setattr(module, "now", lambda: datetime(2027, 3, day, tzinfo=UTC))
        return box.look(after=60)

    def load(key):
        importing.take_snapshot(box.backend, key)
        importing.make_jobs(box.backend, key)

    box.put(
        "shop/a.csv", "id,name,image_url,price,sale_price,sale_end\np,Mug,1.jpg,9,5,2027-03-10\n"
    )
    box.put("shop/plan.toml", '[source]\ntimezone = "UTC"')
    assert live_through(9) + live_through(9) == [("shop-1", "a.csv")]
    load("shop-1")
    assert live_through(10) == []
    assert live_through(11) == [("shop-2", "a.csv")]
    load("shop-2")
    assert live_through(12) == []


def test_a_growing_file_waits_and_holds_up_no_other(box):
    box.put("shop/whole.csv", products(1))
    box.put("shop/slow.csv", products(1))
    box.look()
    box.put("shop/slow.csv", products(1, 2)[:-5])
    assert box.look(after=5) == [("shop-1", "whole.csv")]
    assert box.look(after=10) == []
    box.put("shop/slow.csv", products(1, 2))
    assert box.settle() == [("shop-2", "slow.csv")]


def test_a_file_with_no_final_line_break_is_taken_a_little_later(box):
    box.put("shop/a.csv", products(1).strip())
    assert box.settle() == []
    assert box.look(after=10) == [("shop-1", "a.csv")]


def test_a_file_waits_for_the_photos_beside_it_but_not_for_ever(box):
    box.put("shop/a.csv", products(1))
    taken = []
    for number in range(4):
        box.put(f"shop/photos/{number}.jpg", "")
        taken.append(box.look(after=50))
    assert taken == [[], [], [], [("shop-1", "a.csv")]]


def test_a_changed_plan_applies_to_the_latest_file_only(box):
    box.put("shop/b.csv", products(1))
    box.settle()
    box.put("shop/a.csv", products(2))
    box.settle()
    box.put("shop/plan.toml", 'aspect_ratios = ["1:1"]')
    assert box.settle() == [("shop-3", "a.csv")]
    box.put("shop/plan.toml", 'aspect_ratios = ["1:1"]')
    assert box.settle() == []
    box.put("shop/plan.toml", 'aspect_ratios = ["16:9"]')
    box.put("shop/c.csv", products(3))
    assert box.settle() == [("shop-4", "c.csv")]


def test_mending_a_plan_takes_the_latest_file_and_clears_every_refusal(box):
    box.put("shop/plan.toml", "[[")
    for name in "ab":
        box.put(f"shop/{name}.csv", products(name))
        assert box.settle() == []
    box.put("shop/plan.toml", "")
    assert box.settle() + box.look() == [("shop-1", "b.csv")]
    assert box.refusals() == {}


def test_a_changed_plan_does_not_bring_back_an_older_file(box):
    for name in "ab":
        box.put(f"shop/{name}.csv", products(name))
        box.settle()
    box.backend.store.delete("inbox/shop/b.csv")
    box.put("shop/plan.toml", 'aspect_ratios = ["1:1"]')
    assert box.settle() == []
    assert "not applied, since shop-2" in box.refusals()["inbox/shop/plan.toml"]

    box.put("shop/c.csv", products("c"))
    assert (box.settle(), box.refusals()) == ([("shop-3", "c.csv")], {})


def test_bad_files_are_refused_or_passed_over_and_stall_nothing(box, local_backend):
    for name in ("loose.csv", "Bad Name/a.csv", "broken/a.csv", "shop/a.csv"):
        box.put(name, products(1))
    for name in ("shop/.a.csv", "shop/~$a.xlsx", "shop/old/a.csv", "shop/a.csv.part"):
        box.put(name, products(2))
    box.put("broken/plan.toml", "[[")
    (local_backend.home / "store/inbox/shop" / os.fsdecode(b"caf\xe9.jpg")).write_text("")
    assert box.settle() == [("shop-1", "a.csv")]
    assert list(box.refusals()) == ["inbox/Bad Name/a.csv", "inbox/broken/a.csv", "inbox/loose.csv"]
    box.backend.store.delete("inbox/loose.csv")
    box.put("broken/plan.toml", "")
    assert box.settle() == [("broken-1", "a.csv")]
    assert list(box.refusals()) == ["inbox/Bad Name/a.csv"]


@pytest.mark.parametrize("overtaken", [False, True])
def test_a_file_refused_for_a_missing_key_is_taken_once_there_is_one(
    box, simulator, monkeypatch, tmp_path, overtaken
):
    shop = Shop(tmp_path / "shop")
    shop.write_products(1)
    shop.write_plan()
    box.put("shop/plan.toml", shop.plan.read_text())
    box.put("shop/a.csv", products(1))
    with monkeypatch.context() as patch:
        patch.delenv("ATLASCLOUD_API_KEY")
        assert box.settle() == []
    assert "ATLASCLOUD_API_KEY" in box.refusals()["inbox/shop/a.csv"]
    if overtaken:
        shop.load()
    assert box.look(after=inbox.RETRY_SECONDS) == ([] if overtaken else [("shop-1", "a.csv")])


def test_files_that_there_was_no_time_for_are_taken_next_in_their_order(box):
    for number in range(3):
        box.put(f"shop/{number}.csv", products(number))
    box.look()
    box.wait(5)
    assert inbox.take_in(box.backend, seconds=-1).backlogged == {"shop"}
    assert box.look() == [(f"shop-{number + 1}", f"{number}.csv") for number in range(3)]


def test_a_file_is_found_past_the_first_thousand_keys_of_a_bucket(s3_url, monkeypatch):
    monkeypatch.setattr(inbox, "QUIET_SECONDS", 0)
    with open_backend() as backend:
        box = Inbox(backend, lambda _: None)
        for number in range(1001):
            box.put(f"shop/{number}.jpg", "x")
        box.put("shop/z.csv", products(1).strip())
        assert box.settle() == [("shop-1", "z.csv")]


def test_a_photo_with_new_content_makes_an_import_and_one_copied_again_does_not(box):
    def put_photo(name, seed):
        box.backend.store.write(f"inbox/shop/{name}", make_photo(seed))
        return box.settle()

    put_photo("photo.jpg", 1)
    box.put("shop/a.csv", products(1))
    box.settle()
    importing.take_snapshot(box.backend, "shop-1")
    assert put_photo("photo.jpg", 1) == []
    assert put_photo("unused.jpg", 2) == []
    assert put_photo("photo.jpg", 2) == [("shop-2", "a.csv")]
    # The snapshot may yet read the old one or the new one.
    assert put_photo("photo.jpg", 3) == []
    importing.take_snapshot(box.backend, "shop-2")
    assert box.settle() == []


def test_a_bad_plan_with_no_file_beside_it_is_refused_until_it_is_mended(box):
    box.put("shop/plan.toml", "[source]\nschedule = '0 3 * * *'")
    box.settle()
    assert "schedule needs a url" in box.refusals()["inbox/shop/plan.toml"]
    box.put("shop/plan.toml", "")
    box.settle()
    assert box.refusals() == {}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells how a file is open")
@pytest.mark.parametrize("stalled", ["products.csv", "plan.toml"])
def test_a_file_waits_for_a_writer_that_has_stalled(box, stalled):
    box.put("shop/products.csv", products(1))
    box.put("shop/plan.toml", "")
    with box.backend.store.local_copy(f"inbox/shop/{stalled}") as path, path.open("a"):
        assert box.settle() + box.look(after=600) == []
    with path.open():
        assert box.look() == [("shop-1", "products.csv")]


def test_a_file_that_an_editor_keeps_open_is_taken_in_the_end(box):
    box.put("shop/products.csv", products(1))
    with box.backend.store.local_copy("inbox/shop/products.csv") as path, path.open("r+"):
        assert box.look() + box.look(after=901) == [("shop-1", "products.csv")]
