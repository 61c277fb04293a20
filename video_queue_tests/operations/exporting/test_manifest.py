import csv
import io
import re
from decimal import Decimal
from pathlib import Path

from video_queue.ledger.reports import deliveries
from video_queue.model.jobs.decisions import Decision
from video_queue.operations.backend import open_backend
from video_queue.operations.exporting import gallery
from video_queue.operations.exporting.manifest import write_manifest
from video_queue_tests.operations.exporting.support import (
    listed,
    rows,
    videos,
    write_ids,
)

LOCALES = ("en-US", "pl-PL", "de-DE")


def test_costs_add_up_though_locales_and_products_share_clips(backend, shop, monkeypatch):
    # Two products to a page, so that a clip recurs both within a page and across them.
    monkeypatch.setattr(deliveries, "PAGE_JOBS", 7)
    shop.write_plan(hooks="ab", locales=LOCALES)
    write_ids(shop, "wxyz")
    shop.load()
    shop.work()
    shop.decide(Decision.RETAKE, variant="a")
    shop.work()

    whole = shop.export()
    costs = [Decimal(row["cost"]) for row in rows(whole.manifest)]
    assert videos(whole) == listed(whole)
    assert (len(costs), sum(costs), shop.health().spent) == (24, Decimal("0.75"), Decimal("0.75"))
    assert costs[3:6] == [Decimal("0.083333"), Decimal("0.083333"), Decimal("0.083334")]

    polish = shop.export(locale="pl-PL")
    assert {row["locale"] for row in rows(polish.manifest)} == {"pl-PL"}
    assert (len(videos(polish)), polish.cost) == (8, Decimal("0.75"))


def test_each_import_has_its_own_manifest_in_the_store(backend, shop):
    def products(record):
        with open_backend() as opened:
            uri = write_manifest(opened, record).uri
            key = f"imports/shop/{record.number}/manifest.csv"
            assert uri == opened.store.uri(key)
            text = opened.store.read(key).decode("utf-8-sig")
        return {row["product_id"]: row["file"] for row in csv.DictReader(io.StringIO(text))}

    shop.write_products(2)
    first = shop.load()
    assert products(first) == {}
    shop.work()
    assert products(first) == {job["product_id"]: job["uri"] for job in shop.jobs()}
    shop.write_products([1])
    assert list(products(shop.load())) == ["p1"]


def test_product_text_stays_text_in_the_manifest_and_the_gallery(shop):
    write_ids(shop, ["-7"], name='=1+1 & "<3"')
    shop.load()
    shop.work()

    result = shop.export()

    [row] = rows(result.manifest)
    assert (row["product_id"], row["product_name"]) == ("'-7", '\'=1+1 & "<3"')
    assert "=1+1 &amp; &#34;&lt;3&#34;" in Path(result.gallery).read_text("utf-8")


def test_the_gallery_is_paged_and_every_link_leads_somewhere(shop, monkeypatch):
    monkeypatch.setattr(gallery, "VIDEOS_PER_PAGE", 7)
    shop.write_plan(locales=LOCALES)
    write_ids(shop, "abcde")
    shop.load()
    shop.work()

    root = Path(shop.export().folder)

    pages = {page: page.read_text("utf-8") for page in root.rglob("*.html")}
    assert sorted(text.count("<video ") for text in pages.values()) == [0, 3, 6, 6]
    links = {
        (page.parent / link).resolve()
        for page, text in pages.items()
        for link in re.findall(r'(?:href|src)="([^"#]+)', text)
    }
    assert links == {*pages, *root.rglob("*.mp4"), root / "manifest.csv"}

    write_ids(shop, "a")
    shop.load()
    shop.export()
    assert list(root.rglob("*.html")) == [root / "index.html"]
