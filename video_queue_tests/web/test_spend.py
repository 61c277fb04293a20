import csv

from video_queue.operations.reviewing import spend
from video_queue_tests.plans import STILL, VOICE, section
from video_queue_tests.terminal import run
from video_queue_tests.waiting import wait_until
from video_queue_tests.web.conftest import said


def test_a_rejected_clip_leaves_its_other_parts_unused(database_url, shop, open_page):
    shop.write_rows("p0,Ceramic Mug,19.99")
    variant = STILL | VOICE | {"headline": "Made to last"}
    shop.write_ad_plan(variant, locales=["en-US", "de-DE"], text=section("text"))
    shop.run()
    page = open_page()

    def uses():
        rows = csv.DictReader(page.get("/spend.csv").text.splitlines())
        return {(row["kind"], row["use"]) for row in rows if row["product_id"]}

    assert {use for _, use in uses()} == {"used"}

    run("reject", "--product", "p0")

    assert uses() == {("clip", "rejected"), *((k, "unwanted") for k in ("still", "speech", "text"))}
    shown = said(page.get("/spend"))
    assert ("The plan's text" in shown, "Unknown" in shown) == (True, False)


def test_a_large_catalogs_charges_are_counted_in_the_background(in_review, open_page, monkeypatch):
    monkeypatch.setattr(spend, "FEW_ATTEMPTS", 1)
    page = open_page()

    first = said(page.get("/spend"))

    assert ("$0.50" in first, "being counted" in first) == (True, True)
    wait_until(lambda: "those of 2 charges, as counted" in said(page.get("/spend")))
    page.decide("reject", page.tickets())
    assert "Never used Nothing" in said(page.get("/spend"))
    monkeypatch.setattr(spend, "FRESH_SECONDS", 0)
    wait_until(lambda: "Never used Rejected $0.50" in said(page.get("/spend")))
