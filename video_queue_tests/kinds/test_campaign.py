"""All four kinds at once, through the commands."""

import csv
import json
from collections import Counter
from decimal import Decimal

import pytest

from video_queue_tests.plans import CAPTION, STILL, VOICE, section
from video_queue_tests.terminal import run as cli

LOCALES = ["en-US", "pl-PL", "ar-SA", "th-TH"]
PRODUCTS = ("p0,Ceramic Mug,{0}.99", "p1,Desk Lamp,{0}9", "p2,Trail Backpack,{0}5")


@pytest.mark.slow
def test_three_english_products_give_72_voiced_ads_and_new_prices_buy_nothing(
    shop, simulator, tmp_path, monkeypatch
):
    shop.write_rows(*(row.format(1) for row in PRODUCTS))
    shop.write_ad_plan(
        STILL | VOICE | CAPTION | {"headline": "Made for mornings", "show_price": True},
        hooks="ab",
        review="manual",
        locales=LOCALES,
        aspect_ratios=["9:16", "1:1", "16:9"],
        template={"footage": "shared"},
        text=section("text"),
    )
    quote = json.loads(cli("check", *shop.files, "--json").stdout)
    counts = {kind: line["count"] for kind, line in quote["purchases"].items()}
    assert counts == {"text": 4, "still": 6, "clip": 6, "speech": 12}

    assert shop.run() == {"review": 72}
    assert "6 clips" in cli("approve", "--all", "--yes").stderr
    assert shop.work() == {"review": 72}
    cli("approve", "--all")

    assert shop.states() == {"complete": 72}
    assert Counter(charge.kind for charge in simulator.charges) == counts
    assert simulator.spent <= Decimal(str(quote["estimated_cost"]))
    charges = json.loads(cli("spend", "--json").stdout)
    assert Counter(charge["kind"] for charge in charges) == counts
    assert {(charge["provider"], charge["outcome"]) for charge in charges} == {
        ("atlas", "succeeded")
    }
    cli("audit")
    cli("export", tmp_path / "out")
    with (tmp_path / "out/shop/manifest.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 72
    assert sum(Decimal(row["cost"]) for row in rows) == Decimal("1.944")
    for row in rows:
        is_english = row["locale"] == "en-US"
        assert row["caption"] in row["voice"]
        assert ("Meet" in row["voice"], "mornings" in row["headline"]) == (is_english, is_english)
        assert (f"name: {row['caption']}" in row["generated_words"]) != is_english

    sent = simulator.counts["submits"]
    shop.write_rows(*(row.format(2) for row in PRODUCTS))
    assert shop.run() == {"complete": 72}
    assert simulator.counts["submits"] == sent
