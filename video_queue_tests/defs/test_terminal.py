import json
import os
import signal
import subprocess

import dagster as dg
import pytest

from video_queue.defs import terminal
from video_queue.defs.instance import open_instance
from video_queue.model.errors import UserError
from video_queue.model.imports import ImportStatus
from video_queue.operations import dispatch, importing
from video_queue.settings import read_settings
from video_queue_tests.shop import COMMAND, Shop
from video_queue_tests.simulator import Boundary


def start(*arguments):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], text=True, **pipes)


def ignore(*_):
    pass


def test_two_terminals_on_a_fresh_home_both_show_in_dagster(database_url, shop, tmp_path):
    other = Shop(tmp_path / "other", "other")
    other.write_products([5])
    other.write_plan()
    for process in [start("run", *each.files, "--json") for each in (shop, other)]:
        out, err = process.communicate()
        assert (process.returncode, err) == (0, "")
        assert json.loads(out)["status"] == "loaded"
    with open_instance(read_settings()) as instance:
        assert ("Postgres" in type(instance.run_storage).__name__) == bool(database_url)
        assert instance.get_materialized_partitions(dg.AssetKey("videos")) == {"shop-1", "other-1"}


def test_stages_report_progress_return_refused_imports_and_raise_plain_errors(shop, opened, capfd):
    heard = set()

    def load():
        key = importing.register(opened, shop.csv, shop.plan).key
        record = terminal.take_snapshot(opened, key, lambda what, *_: heard.add(what))
        if record.status is ImportStatus.REJECTED:
            return record
        # A person may still say no to the cost.
        assert opened.ledger.read(dispatch.unfinished_imports) == []
        return terminal.make_jobs(opened, key, lambda what, *_: heard.add(what))

    shop.write_products(12, photos=1)
    assert load().status is ImportStatus.LOADED
    assert heard == {"images", "jobs"}
    shop.write_products(1)
    assert load().status is ImportStatus.HELD
    shop.write_products([1, 1])
    assert load().status is ImportStatus.REJECTED
    with pytest.raises(UserError, match=r"^Import shop-3 was rejected"):
        terminal.make_jobs(opened, "shop-3", ignore)
    assert capfd.readouterr() == ("", "")


def test_a_database_that_goes_down_in_a_stage_is_one_clear_error(
    postgres, postgres_url, shop, opened, capfd, monkeypatch
):
    monkeypatch.setattr("dagster_postgres.utils.calculate_delay", lambda **_: 0)
    key = importing.register(opened, shop.csv, shop.plan).key
    with pytest.raises(UserError, match="Check that Postgres is running"):
        terminal.take_snapshot(opened, key, lambda *_: postgres.stop())
    # Dagster itself writes one line about the event that it could not store.
    assert len(capfd.readouterr().err.splitlines()) <= 1


@pytest.mark.parametrize("moment", ["in a step", "after the last step"])
def test_a_signal_stops_an_import_whenever_it_comes(shop, opened, monkeypatch, moment):
    def terminate(*_):
        os.kill(os.getpid(), signal.SIGTERM)

    key = importing.register(opened, shop.csv, shop.plan).key
    if moment == "after the last step":
        monkeypatch.setattr("video_queue.ledger.workers.runs.sign_off", terminate)
    handler = signal.getsignal(signal.SIGTERM)
    with pytest.raises(KeyboardInterrupt):
        terminal.take_snapshot(opened, key, terminate if moment == "in a step" else ignore)
    assert signal.getsignal(signal.SIGTERM) is handler


def test_sigterm_in_mid_submit_waits_for_the_reply(shop, simulator):
    shop.write_products(1)
    gate = simulator.gate(Boundary.SUBMIT_AFTER_CHARGE)
    simulator.options.render_seconds = 600
    with start("run", *shop.files) as process:
        gate.wait(timeout=120)
        process.terminate()
        assert process.stderr.readline().startswith("Stopping")
        gate.release()
        _, err = process.communicate()
    assert (process.returncode, err) == (3, "")
    assert [job["provider_job_id"] for job in shop.jobs()] == [simulator.charges[0].job_id]
