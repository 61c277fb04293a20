import csv

import pytest

from video_queue.cli import imports
from video_queue.plan.parsing import parse_plan
from video_queue_tests.simulator import make_photo


def test_check_prices_a_file_and_stores_and_buys_nothing(cli, shop, simulator, local_backend):
    shop.write_products(2)
    shop.csv.write_text(shop.csv.read_text() + "p9,No picture,,1\n")
    shop.write_full_plan()
    result = cli("check", *shop.files, "--offline", "--json", "--report", shop.folder / "r.csv")
    totals = [result[name] for name in ("status", "jobs", "new_clips", "estimated_cost")]
    # With no quote to go by, the listed rate counts where it is above the plan's price.
    assert totals == ["accepted", 24, 8, 11.6112]
    assert [product["id"] for product in result["products"]] == ["p0", "p1", "p9"]
    [invalid] = [problem for problem in result["problems"] if problem["action"] == "invalid_row"]
    assert invalid["row"] == 4
    with (shop.folder / "r.csv").open(encoding="utf-8-sig") as report:
        assert invalid["reason"] in [row["reason"] for row in csv.DictReader(report)]
    assert "24 videos from 8 new clips, for $2.00." in cli("check", *shop.files)
    assert not local_backend.home.exists()
    assert not simulator.charges


def test_a_rejected_file_exits_1_and_cancels_nothing(cli, shop):
    cli("import", *shop.files)
    shop.write_products([1, 1])
    assert cli("check", *shop.files, "--json", code=1)["status"] == "rejected"
    assert "No job was made or cancelled" in cli("import", *shop.files, code=1)
    assert "shop-2 was rejected" in cli("status")
    assert [(job["product_id"], job["state"]) for job in shop.jobs()] == [("p0", "ready")]


@pytest.mark.parametrize("by_name", [False, True])
def test_a_cut_off_export_is_held_until_it_is_confirmed(cli, shop, by_name):
    shop.write_products(20, photos=1)
    cli("import", *shop.files)
    shop.write_products(2, photos=1)
    assert cli("import", *shop.files, "--json", code=3)["status"] == "held"
    assert "video-queue confirm shop-2" in cli("status")
    assert shop.states() == {"ready": 20}
    cli(*["confirm", "shop-2"] if by_name else ["import", *shop.files, "--yes"])
    assert shop.states() == {"ready": 2, "cancelled": 18}


def test_a_new_photo_under_an_old_name_is_seen_with_refresh(cli, shop, simulator):
    cli("run", *shop.files)
    (shop.folder / "0.jpg").write_bytes(make_photo(7))
    assert "add --refresh" in cli("run", *shop.files)
    assert len(simulator.charges) == 1
    assert cli("run", *shop.files, "--refresh", "--json")["import"] == "shop-2"
    assert len(simulator.charges) == 2


def test_a_terminal_user_is_asked_about_the_cost(cli, shop, simulator, monkeypatch):
    monkeypatch.setattr(imports, "is_interactive", lambda: True)
    assert "for $0.25. Go ahead?" in cli("run", *shop.files, answer="n\n", code=1)
    assert (shop.jobs(), simulator.charges) == ([], [])
    assert "1 video complete" in cli("run", *shop.files, answer="y\n")


def test_a_sample_buys_only_its_products(cli, shop, simulator):
    shop.write_products(5, photos=1)
    assert cli("run", *shop.files, "--sample", 2, "--json")["states"]["complete"] == 2
    assert cli("run", *shop.files, "--json")["states"]["complete"] == 5
    assert len(simulator.charges) == 5


def test_init_writes_a_plan_that_fits_and_overwrites_none(cli, shop):
    assert "exists" in cli("init", shop.csv, code=1)
    shop.plan.unlink()
    cli("init", shop.csv, "--channel", "meta", "--channel", "tiktok")
    assert parse_plan(shop.plan.read_bytes()).catalog == "products"
    checked = cli("check", *shop.files, "--json")
    assert [each["version"] for each in checked["templates"]] == ["showcase-v1", "tiktok"]
    assert checked["jobs"] == 2 * checked["new_clips"] > 0
