"""Many machines: Dagster's Celery executor over Redis, Postgres and S3."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack

import psycopg
import pytest

from video_queue.defs.cluster import check_cluster
from video_queue.model.errors import UserError
from video_queue.model.jobs.decisions import Decision
from video_queue.model.jobs.states import Reason
from video_queue.operations.backend import open_backend
from video_queue.settings import Settings
from video_queue_tests.crashes.ledger_client import LedgerClient
from video_queue_tests.defs.deployment import ProcessTree, Up, wait_for
from video_queue_tests.services import Redis
from video_queue_tests.shop import Shop, paid_twice
from video_queue_tests.simulator import SECRETS, Boundary, Mishap
from video_queue_tests.terminal import run_command
from video_queue_tests.waiting import PATIENCE_SECONDS

DATABASE_PASSWORD = "database-password-81c2"
WORKER = [sys.executable, "-m", "celery", "-A", "video_queue.defs.celery_worker", "worker"]


@pytest.fixture
def broker(monkeypatch):
    pytest.importorskip("dagster_celery", reason="the celery extra is not installed")
    with Redis() as server:
        monkeypatch.setenv("VIDEO_QUEUE_BROKER_URL", server.url)
        yield server


def start_machine(name, folder, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("VIDEO_QUEUE_HOME", str(folder / name))
        command = [*WORKER, "--concurrency=1", f"--hostname={name}", "--loglevel=info"]
        return ProcessTree(command, folder / f"{name}.txt")


def holds_a_lease(machine):
    with open_backend() as backend:
        owners = LedgerClient(backend.ledger).lease_owners()
    return any(f":{pid}:" in owner for pid in machine.living() for owner in owners)


def whole_database(url):
    with psycopg.connect(url) as connection:
        tables = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        return "".join(
            row
            for (table,) in tables.fetchall()
            for (row,) in connection.execute(f"SELECT t::text FROM {table} t")
        )


@pytest.mark.slow
@pytest.mark.timeout(900)
def test_two_celery_workers_share_the_queue_and_may_be_killed_or_stopped(
    postgres_url, s3_url, broker, shop, simulator, tmp_path, monkeypatch
):
    url = postgres_url.replace("postgres@", f"postgres:{DATABASE_PASSWORD}@")
    monkeypatch.setenv("VIDEO_QUEUE_DATABASE_URL", url)
    monkeypatch.setenv("VIDEO_QUEUE_LEASE_SECONDS", "5")
    monkeypatch.setenv("VIDEO_QUEUE_FAL_MAX_IN_FLIGHT", "1")
    # It is loaded now, since a sensor that met it half loaded would finish it, and buy, in `up`.
    paused = Shop(tmp_path / "paused", "paused")
    paused.write_products(3, photos=1)
    paused.write_plan("fal")
    paused.load()
    paused.decide(Decision.PAUSE, catalog="paused")
    shop.write_products(20, photos=1)
    shop.load()
    simulator.script(Mishap.EXPIRED_LINK, times=2)
    uploading = simulator.gate(Boundary.UPLOAD)
    with ExitStack() as stack:
        machines = [stack.enter_context(start_machine(n, tmp_path, monkeypatch)) for n in "ab"]
        wait_for(lambda: all("ready." in each.output() for each in machines), "the workers")
        up = stack.enter_context(Up(tmp_path))
        up.wait_until_ready()
        uploading.wait(timeout=PATIENCE_SECONDS)
        wait_for(lambda: all('step "work[' in each.output() for each in machines), "both ops")
        killed, survivor = sorted(machines, key=holds_a_lease, reverse=True)
        killed.kill()
        uploading.release()

        up.wait_for_colour("shop-1", "green")
        assert shop.states() == {"complete": 20}
        assert shop.health().expired_leases > 0
        assert (len(simulator.charges), paid_twice(simulator.charges)) == (20, [])
        assert shop.wrong_videos(simulator) == []
        wait_for(up.is_quiet, "the run that lost its step to end")
        wait_for(
            lambda: whole_database(url).count("Process for run exited") >= len(up.runs()),
            "that run's process to exit",
        )
        sigterm_stops_a_worker_buying(survivor, paused, simulator)
        up_does_not_wait_for_a_run_that_has_no_worker(up)

    recorded = whole_database(url)
    assert "work[1]" in recorded
    assert "work[2]" in recorded
    assert not list(tmp_path.glob("home/**/*.db"))
    files = [*tmp_path.glob("*.txt"), *(tmp_path / "home/dagster").rglob("*")]
    written = recorded + "".join(path.read_text() for path in files if path.is_file())
    secrets = (*SECRETS, DATABASE_PASSWORD, broker.password, os.environ["AWS_SECRET_ACCESS_KEY"])
    assert [secret for secret in secrets if secret in written] == []


def sigterm_stops_a_worker_buying(machine, paused, simulator):
    submitting = simulator.gate(Boundary.SUBMIT_AFTER_CHARGE)
    paused.decide(Decision.RESUME, catalog="paused", reason=Reason.PAUSED)
    submitting.wait(timeout=PATIENCE_SECONDS)
    machine.process.terminate()
    wait_for(lambda: "Stopping once the submits" in machine.output(), "the op to hear of it")
    submitting.release()
    assert machine.process.wait() == 0
    assert paused.states() == {"accepted": 1, "ready": 2}
    assert [charge.provider for charge in simulator.charges].count("fal") == 1


def up_does_not_wait_for_a_run_that_has_no_worker(up):
    up.living()
    up.process.send_signal(signal.SIGINT)
    # Well short of the time for which it would wait for a submit's reply.
    assert up.process.wait(100) == 0
    wait_for(lambda: not up.living(), "the run's process to be ended")


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"storage_url": "s3://bucket"}, "SQLite"),
        ({"database_url": "postgresql://db/queue"}, "local folder"),
        ({"database_url": "postgresql://db/queue", "storage_url": "/mnt/store"}, "local folder"),
    ],
)
def test_a_broker_is_refused_without_a_shared_ledger_and_store(settings, reason):
    with pytest.raises(UserError, match=reason):
        check_cluster(Settings(broker_url="redis://broker", **settings))


@pytest.mark.slow
def test_up_and_a_celery_worker_both_give_the_reason(monkeypatch, closed_url):
    pytest.importorskip("dagster_celery", reason="the celery extra is not installed")
    monkeypatch.setenv("VIDEO_QUEUE_BROKER_URL", closed_url.replace("http", "redis"))
    worker = subprocess.run(WORKER, capture_output=True, text=True, check=False)
    for result in (run_command("up"), worker):
        assert result.returncode == 1
        assert "the ledger is a SQLite file" in result.stderr
        assert "Traceback" not in result.stderr
