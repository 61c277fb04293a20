import shlex
import subprocess
import sys

import pytest

from video_queue.model.jobs.states import State
from video_queue_tests.simulator import Mishap


def test_an_empty_queue_is_idle_and_says_so(cli):
    assert cli("status", "--json")["states"] == dict.fromkeys(State, 0)
    assert "Nothing has been imported" in cli("status")
    assert cli("jobs", "--json") == []
    assert cli("work", "--until-idle", "--json")["spent"] == 0


def test_work_exits_3_and_says_what_is_waiting(cli, shop):
    shop.write_products(3)
    shop.write_plan(budget=0.5, review="manual")
    shop.load()
    said = cli("work", "--until-idle", code=3)
    assert "To review: 2 videos" in said
    assert "$0.50 of $0.50" in said
    health = cli("status", "--json")
    assert (health["spent"], health["review_backlog"], health["attempts_per_job"]) == (0.5, 2, 1)
    assert health["seconds_in_state"].keys() == {"ready", "review"}
    assert health["oldest_waiting_seconds"] == health["seconds_in_state"]["ready"]


def test_jobs_lists_what_the_current_import_wants(cli, shop, database_url):
    for products in ([0, 1], [1, 2]):
        shop.write_products(products)
        shop.load()

    def listed(*options):
        return [job["product_id"] for job in cli("jobs", *options, "--json")]

    assert listed() == listed("--state", "ready") == ["p1", "p2"]
    assert listed("--state", "cancelled") == listed("--reason", "unwanted", "--all") == ["p0"]
    assert listed("--all", "--limit", 2) == ["p0", "p1"]
    assert listed("--product", "p2") == ["p2"]
    assert "the first 1." in cli("jobs", "--limit", 1)


def test_the_commands_that_show_offers_can_be_pasted(cli, shop, simulator):
    shop.write_plan("fal")
    shop.load()
    simulator.script(Mishap.LOST_REPLY)
    shop.work()
    story = cli("show", shop.jobs()[0]["id"][:8])
    assert "Attempt 1: unknown" in story
    [adopt] = [line for line in story.splitlines() if "--adopt" in line]
    filled_in = adopt.replace("PROVIDER_JOB_ID", simulator.charges[0].job_id)
    assert "cannot confirm" in cli(*shlex.split(filled_in, comments=True)[1:])
    assert shop.work() == {"review": 1}
    assert "0 findings" in cli("audit")


def test_reject_says_what_a_retake_costs_and_approve_finishes(cli, shop, simulator):
    shop.write_plan(review="manual", locales=["en-US", "pl-PL"])
    shop.load()
    shop.work()
    said = cli("reject", shop.jobs()[0]["id"], "--retake", "--note", "melted handle")
    assert "1 clip again for $0.25" in said
    assert "melted handle" in cli("show", shop.jobs()[0]["id"])
    shop.work()
    assert cli("approve", "--all", "--json")["jobs"] == 2
    assert (shop.states(), len(simulator.charges)) == ({"complete": 2}, 2)


@pytest.mark.parametrize("choice", [["--accept-copy"], ["--shorten", "Short."]])
def test_long_copy_is_resolved_without_touching_the_csv(cli, shop, simulator, choice):
    shop.csv.write_text(f"id,name,image_url,description\np0,Mug,0.jpg,{'Long. ' * 110}\n")
    shop.plan.write_text(shop.plan.read_text().replace("product.name", "product.description"))
    shop.load()
    [job] = cli("jobs", "--reason", "copy_review", "--json")
    cli("resolve", job["id"], *choice)
    assert shop.work()["complete"] == 1
    assert ("Short." in simulator.charges[0].prompt) == ("--shorten" in choice)


def test_product_text_cannot_steer_the_terminal(cli, shop):
    shop.csv.write_text("id,name,image_url\n[bold]p[/nope],Mug,0.jpg\n")
    shop.load()
    cli("pause", "--product", "[bold]p[/nope]", "--note", "\x1b[2J")
    listing = cli("jobs")
    assert "[bold]p[/nope]" in listing
    assert "\ufffd[2J" in listing


@pytest.mark.parametrize("command", ["--help", "status"])
def test_quick_commands_import_neither_dagster_nor_pandas(command):
    arguments = [sys.executable, "-X", "importtime", "-m", "video_queue.cli", command]
    lines = subprocess.run(
        arguments, capture_output=True, text=True, check=True
    ).stderr.splitlines()
    imported = {line.rpartition("|")[2].strip() for line in lines}
    assert "click" in imported
    assert not imported & {"dagster", "pandas"}
