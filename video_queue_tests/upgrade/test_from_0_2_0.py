"""A home that release 0.2.0 made opens whole, and goes on from where it was.

`making/release_0_2_0.py` says what the homes hold.
"""

import re

import pytest

from video_queue_tests import backups
from video_queue_tests.crashes.ledger_client import ON_SQLITE
from video_queue_tests.terminal import run, run_json, show, status, work
from video_queue_tests.upgrade.conftest import assert_same_video, narrowed

PUBLIC_URL = "https://videos.example"
CATALOGS = ("colours", "groups", "voiced", "shop")


@pytest.fixture
def release(monkeypatch):
    monkeypatch.setenv("VIDEO_QUEUE_PUBLIC_URL", PUBLIC_URL)
    return "0.2.0"


def feeds(home):
    return {path: path.read_text() for path in home.store.glob("feeds/*/*")}


def outcomes():
    """Return the state of each wanted job, but for the sample's and the one in flight."""
    jobs = (job for job in run_json("jobs") if job["product_id"] != "in-flight")
    return {
        job["id"]: (job["state"], job["reason"], job["sha256"]) for job in jobs if not job["sample"]
    }


def test_jobs_videos_verdicts_history_and_spend_are_the_same(home):
    assert {job["id"] for job in run_json("jobs", "--all")} == {job["id"] for job in home.jobs}
    for before in home.jobs:
        now = run_json("show", before["id"])
        assert_same_video(now, before)
        assert set(before.pop("choices")) <= {choice["decision"] for choice in now["choices"]}
        assert narrowed(now, before) == before
    assert narrowed(status(), home.status) == home.status
    assert "Hoher Becher" in run("copy", "--catalog", "voiced", "--json").stdout


@pytest.mark.real_rendering
def test_importing_again_buys_nothing_and_every_link_in_the_feeds_works(home, simulator):
    published, before = feeds(home), outcomes()

    for catalog in CATALOGS:
        run("run", *home.files(catalog), "--refresh")

    assert (simulator.counts["submits"], status()["spent"]) == (0, home.status["spent"])
    assert outcomes() == before
    assert show("in-flight")["state"] == "review"
    assert feeds(home) == published
    links = set(re.findall(rf"{PUBLIC_URL}/(\S+?\.mp4)", "".join(published.values())))
    assert (len(links), all((home.store / link).is_file() for link in links)) == (12, True)


@ON_SQLITE
@pytest.mark.slow
def test_a_lost_ledger_gets_its_stops_verdicts_and_text_from_the_releases_journal(home, simulator):
    before = outcomes()
    backups.lose_ledger()

    for catalog in CATALOGS:
        run("run", *home.files(catalog))

    assert simulator.counts["submits"] == 0
    # The videos are rendered again, so their hashes differ.
    assert {id_: each[:2] for id_, each in outcomes().items()} == {
        id_: each[:2] for id_, each in before.items()
    }


@ON_SQLITE
@pytest.mark.slow
def test_lifting_stops_and_approving_a_still_buy_only_what_is_missing(home, simulator):
    earlier = len(simulator.charges)
    run("retry", "--state", "cancelled", "--reason", "cancelled")
    run("resume", "--product", "paused")
    run("approve", "--product", "vase")
    work()

    names = ["Blue Vase", "Tee", "cancelled-by-id. New", "cancelled. New", "paused. New"]
    bought = sorted(charge.prompt for charge in simulator.charges[earlier:])
    assert bought == [f"Hook a for {name}" for name in names]
