"""The migration of a released home is all or nothing, and seeds the journal."""

import time

import pytest

from video_queue_tests import backups
from video_queue_tests.crashes.ledger_client import ON_SQLITE
from video_queue_tests.terminal import export, run, run_json, show, status, work

# A migration's last statement records the new version.
BREAK_LAST_STATEMENT = {
    "sqlite": (
        "CREATE TRIGGER fault BEFORE UPDATE ON alembic_version "
        "BEGIN SELECT RAISE(ABORT, 'the disk is full'); END",
        "DROP TRIGGER fault",
    ),
    "postgres": (
        "ALTER TABLE alembic_version ADD CONSTRAINT fault CHECK (version_num = '0001')",
        "ALTER TABLE alembic_version DROP CONSTRAINT fault",
    ),
}


def spend_by_catalog(document):
    return {each["name"]: each["spent_in_period"] for each in document["catalogs"]}


def without_sequences(dump):
    """Postgres does not roll a sequence back."""
    return [line for line in dump.splitlines() if "setval" not in line]


def test_a_migration_that_fails_at_its_end_changes_nothing(home, database_url):
    fault, repair = BREAK_LAST_STATEMENT["postgres" if database_url else "sqlite"]
    backups.execute(fault)
    before = backups.back_up()

    assert run_json("status", codes=[1])["error"]
    assert without_sequences(backups.back_up()) == without_sequences(before)

    backups.execute(repair)
    assert spend_by_catalog(status()) == spend_by_catalog(home.status)


def test_it_refuses_while_an_older_worker_is_alive(home):
    backups.execute(f"UPDATE workers SET alive_until = {time.time() + 60}")
    before = backups.back_up()

    assert "worker" in run_json("status", codes=[1])["error"]
    assert backups.back_up() == before

    backups.execute(f"UPDATE workers SET alive_until = {time.time() - 1}")
    assert status()["spent"] == home.status["spent"]


@pytest.mark.slow
def test_a_ledger_lost_just_after_migrating_loses_no_spend_or_decision(home, simulator, tmp_path):
    status()
    backups.lose_ledger()

    home.import_again("shop")
    run("import", *home.files("later"))
    work()

    assert simulator.counts["submits"] == 0
    assert spend_by_catalog(status())["shop"] == spend_by_catalog(home.status)["shop"]
    assert status()["written_off"] == home.status["written_off"]
    assert export(tmp_path / "out").keys() == {"approved", "retaken", "resubmitted"}
    waiting = {
        "rejected": ("cancelled", "rejected"),
        "cancelled": ("cancelled", "cancelled"),
        "paused": ("needs_attention", "paused"),
        "failed": ("needs_attention", "charged_failure"),
        "uncharged": ("needs_attention", "unknown_submit"),
        **dict.fromkeys(("accepted", "retaking", "sending", "charged"), ("review", None)),
    }
    jobs = {job["product_id"]: (job["state"], job["reason"]) for job in run_json("jobs")}
    assert {product: jobs[product] for product in waiting} == waiting


@ON_SQLITE
@pytest.mark.slow
def test_a_backup_from_before_the_upgrade_catches_up_with_what_came_after(
    home, simulator, tmp_path
):
    run("reject", "--product", "approved")
    run("approve", "--product", "reviewing")
    run("resume", "--product", "paused")
    work()
    spent = status()["spent"]

    backups.restore(home.ledger)

    assert export(tmp_path / "out").keys() == {"reviewing", "retaken", "resubmitted"}
    work()
    assert show("paused")["state"] == "review"
    assert (simulator.counts["submits"], status()["spent"]) == (1, spent)
