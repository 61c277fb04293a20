"""`video-queue up` with the real daemon, webserver and a browser. One start serves many checks."""

import signal
import socket
from contextlib import contextmanager

import httpx
import pytest
from click.testing import CliRunner
from filelock import FileLock

from video_queue.cli import main
from video_queue_tests.defs.browser import dagster_ui
from video_queue_tests.defs.deployment import WAIT_SECONDS, Up, free_port_pair, wait_for
from video_queue_tests.defs.support import drop
from video_queue_tests.services import free_port
from video_queue_tests.shop import Shop, paid_twice
from video_queue_tests.simulator import Boundary, Mishap


@pytest.fixture(autouse=True)
def _short_leases(monkeypatch):
    monkeypatch.setenv("VIDEO_QUEUE_LEASE_SECONDS", "5")


@pytest.mark.timeout(900)
def test_what_users_do_in_the_ui(shop, simulator, tmp_path):
    other = Shop(tmp_path / "other", "other")
    other.write_products([5])
    other.write_plan()
    with Up(tmp_path) as up, dagster_ui(up.url) as ui:
        up.wait_until_ready()
        drop_files(up, ui, shop, simulator, other)
        start_a_partition_in_the_launchpad(up, ui, other)
        with backfill_of_the_failed_partition(up, ui, shop, simulator):
            browse_the_lineage(up, ui)
        materialize_a_partition(up, ui, simulator)

        # Nothing is left even when `up` has no chance to clean up.
        assert len(up.living()) > 4
        up.process.kill()
        wait_for(lambda: not up.living(), "the servers to end")


def drop_files(up, ui, shop, simulator, other):
    simulator.script(Mishap.FAILED_REFUNDED, times=3, prompt="Product 0")
    shop.csv.write_text(shop.csv.read_text() + "p9,,0.jpg,5\n")
    drop(shop)
    broken = Shop(other.folder / "broken", "broken")
    broken.write_products(1)
    broken.plan.write_text("locale = 1")
    drop(broken)
    up.wait_for_colour("shop-1", "red")
    assert shop.states() == {"complete": 1, "needs_attention": 1}
    ui.visit("/assets/videos")
    ui.sees("jobs that need you", "generation_failed")
    ui.visit("/assets/catalog_import?view=checks&checkDetail=inbox_files_accepted")
    ui.sees("inbox/broken/plan.toml")


@contextmanager
def backfill_of_the_failed_partition(up, ui, shop, simulator):
    """The daemon looks for backfills every 30 seconds, which leaves time for other checks."""
    runs, charged = len(up.runs()), len(simulator.charges)
    ui.choose_partitions("videos", "shop-1", "other-1")
    ui.click("Launch backfill")
    backfills = "{ partitionBackfillsOrError { ... on PartitionBackfills { results { id } } } }"
    wait_for(lambda: up.query(backfills)["results"], "the backfill")
    yield
    up.wait_for_colour("shop-1", "green")
    wait_for(lambda: len(up.runs()) >= runs + 2 and up.is_quiet(), "both of its runs")
    assert shop.states() == {"complete": 2}
    assert [charge.prompt for charge in simulator.charges[charged:]] == ["Hook a for Product 0"]


def start_a_partition_in_the_launchpad(up, ui, other):
    ui.launch("import_catalog", {"file": str(other.csv), "plan": str(other.plan)})
    ui.sees("The partition is other-1")
    ui.leave()
    up.wait_for_colour("other-1", "green")
    assert other.states() == {"complete": 1}


def materialize_a_partition(up, ui, simulator):
    runs, charged = len(up.runs()), len(simulator.charges)
    ui.choose_partitions("videos", "shop-1")
    ui.click("Launch 1 run")
    wait_for(lambda: len(up.runs()) > runs and up.is_quiet(), "the run")
    assert up.runs()[-1]["status"] == "SUCCESS"
    assert len(simulator.charges) == charged


def browse_the_lineage(up, ui):
    ui.visit("/asset-groups")
    ui.sees("catalog_import", "product_snapshot", "video_jobs")
    ui.visit("/assets/product_snapshot")
    ui.sees("One validated row for each product", "The merchant's id for the product")
    ui.open_partition("product_snapshot", "shop-1")
    ui.sees("The product has no name.")
    ui.open_partition("videos", "other-1")
    link = ui.page.get_by_role("link", name=f":{up.port + 1}/").get_attribute("href")
    assert httpx.get(link, trust_env=False).status_code == 200
    ui.page.get_by_text("Show Markdown").click()
    sheet = ui.page.get_by_alt_text("Contact sheet")
    wait_for(lambda: sheet.evaluate("image => image.naturalWidth"), "the contact sheet")
    ui.leave()


@pytest.mark.timeout(900)
def test_up_recovers_from_a_power_cut_and_stops_without_losing_a_reply(
    shop, simulator, tmp_path, monkeypatch
):
    monkeypatch.setenv("VIDEO_QUEUE_ATLAS_MAX_IN_FLIGHT", "1")
    # One catalog will be cut off at a poll, and the other while its import fetches a photo.
    polling = simulator.gate(Boundary.POLL)
    half_done = Shop(tmp_path / "half", "half")
    half_done.write_products([7])
    half_done.write_plan("fal")
    photo = (half_done.folder / "7.jpg").read_bytes()
    port = free_port()
    url = f"http://127.0.0.1:{port}/7.jpg"
    half_done.csv.write_text(half_done.csv.read_text().replace("7.jpg", url))
    drop(shop)
    drop(half_done)
    with Up(tmp_path) as up, first_request(port):
        polling.wait(timeout=WAIT_SECONDS)
        up.wait_until_ready()
        zombies = {run["id"] for run in up.runs("make_videos") if run["status"] == "STARTED"}
        up.kill()
    assert len(zombies) == 2
    polling.release()

    with Up(tmp_path) as up:
        with first_request(port) as connection:
            connection.sendall(
                b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n" % len(photo) + photo
            )
        up.wait_until_ready()
        up.wait_for_colour("shop-1", "green")
        up.wait_for_colour("half-1", "green")
        assert {run["status"] for run in up.runs() if run["id"] in zombies} == {"FAILURE"}
        assert (shop.states(), half_done.states()) == ({"complete": 2}, {"complete": 1})
        assert (len(simulator.charges), paid_twice(simulator.charges)) == (3, [])
        stop_in_mid_submit(up, shop, simulator)


@contextmanager
def first_request(port):
    """The connection of the first request to this port, not yet answered."""
    with socket.create_server(("127.0.0.1", port)) as listener:
        listener.settimeout(WAIT_SECONDS)
        with listener.accept()[0] as connection:
            connection.recv(65536)
            yield connection


def stop_in_mid_submit(up, shop, simulator):
    gate = simulator.gate(Boundary.SUBMIT_AFTER_CHARGE)
    shop.write_products(3)
    shop.load()
    gate.wait(timeout=WAIT_SECONDS)
    run = up.runs("advance_queue")[-1]
    up.living()
    up.process.send_signal(signal.SIGTERM)
    [stderr] = (shop.folder.parent / "home/dagster/storage" / run["id"]).rglob("*.err")
    wait_for(lambda: "Stopping once the submits" in stderr.read_text(), "the worker to hear it")
    gate.release()
    assert up.process.wait() == 0
    assert not up.living()
    [job] = shop.jobs(product_id="p2")
    assert job["provider_job_id"] == simulator.charges[-1].job_id
    assert shop.health().unknown_submits == 0


@pytest.mark.parametrize("offset", [0, 1])
def test_a_busy_port_is_a_clear_error(offset):
    port = free_port_pair()
    with socket.create_server(("127.0.0.1", port + offset)):
        result = CliRunner().invoke(main, ["up", "--port", port])
    assert result.exit_code == 1
    assert result.stderr.startswith(f"Error: Cannot use port {port + offset}")


def test_a_second_up_on_one_home_is_refused(local_backend):
    local_backend.home.mkdir()
    with FileLock(local_backend.home / "up.lock"):
        result = CliRunner().invoke(main, ["up", "--port", free_port_pair()])
    assert result.exit_code == 1
    assert "already running" in result.stderr
