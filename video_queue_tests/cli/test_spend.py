import csv
from collections import Counter
from datetime import UTC, datetime

import pytest

from video_queue.ledger.reports import charges
from video_queue.operations.backend import open_backend
from video_queue.operations.reports import spending
from video_queue_tests.shop import Shop
from video_queue_tests.simulator import Mishap


def test_the_rows_add_up_and_say_what_was_never_used(
    database_url, cli, shop, simulator, monkeypatch
):
    monkeypatch.setattr(charges, "PAGE", 2)
    shop.write_products(6)
    shop.write_plan("fal", locales=("en-US", "pl-PL"))
    shop.load()
    simulator.script(Mishap.LOST_REPLY, prompt="Product 0")
    shop.work()
    other = Shop(shop.folder / "other", "outlet")
    other.write_products([7, 8])
    other.write_plan()
    other.load()
    simulator.script(Mishap.FAILED_CHARGED, prompt="Product 8")
    cli("resolve", "--resubmit", "--product", "p0", "--yes")
    cli("reject", "--product", "p1")
    cli("reject", "--retake", "--product", "p2", "--yes")
    shop.write_products([0, 1, 2, 4, 5])
    shop.load(confirm=True)
    shop.work()

    rows = cli("spend", "--json")

    assert Counter((row["product_id"], row["use"]) for row in rows) == Counter(
        [
            *((product, "used") for product in ("p0", "p2", "p4", "p5", "p7")),
            *[("p0", "written_off"), ("p1", "rejected"), ("p2", "rejected"), ("p3", "unwanted")],
            ("p8", "failed"),
        ]
    )
    total = sum(row["cost"] for row in rows)
    assert total == pytest.approx(cli("status", "--json")["spent"])
    assert total == pytest.approx(float(sum(charge.cost for charge in simulator.charges)))
    known = {charge.job_id for charge in simulator.charges}
    assert [row["use"] for row in rows if row["provider_job_id"] not in known] == ["written_off"]
    assert [row["date"] for row in rows] == sorted(row["date"] for row in rows)
    assert len(cli("spend", "--catalog", "outlet", "--json")) == 2
    said = cli("spend", "--month", f"{datetime.now(UTC):%Y-%m}")
    assert f"Spent ${total:.2f} in 10 charges" in said
    assert "written off" in said
    assert cli("spend", "--month", "2001-12", "--json") == []
    with open_backend() as backend:
        first, second = spending.costliest_products(backend, "shop", None, 2)
    assert (first.name, second.name, first.unused * 2) == ("Product 0", "Product 2", first.cost)


def test_the_csv_is_safe_in_a_spreadsheet(cli, shop, tmp_path):
    shop.csv.write_text(shop.csv.read_text().replace("p0", "=1+1"))
    shop.load()
    shop.work()

    cli("spend", "--csv", tmp_path / "spend.csv")

    [row] = csv.DictReader((tmp_path / "spend.csv").read_text("utf-8-sig").splitlines())
    assert (row["product_id"], row["kind"], row["cost"]) == ("'=1+1", "clip", "0.25")


def test_wrong_options_are_explained(cli, tmp_path):
    assert "Spent $0.00" in cli("spend")
    for month in ("January", "2027-13", "2027-1", "9999-12"):
        assert "is not a month" in cli("spend", "--month", month, code=1)
    assert "no catalog 'x'" in cli("spend", "--catalog", "x", code=1)
    assert "Cannot write" in cli("spend", "--csv", tmp_path, code=1)
