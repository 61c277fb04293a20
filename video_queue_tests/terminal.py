"""The `video-queue` command as a script uses it. It runs in this process, for speed."""

import csv
import json
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from video_queue.cli import main

COMMAND = [sys.executable, "-m", "video_queue.cli"]
DONE_OR_WAITING = (0, 3)


def run(*arguments, codes=DONE_OR_WAITING, answer=None):
    result = CliRunner().invoke(main, [*map(str, arguments)], answer, catch_exceptions=False)
    assert result.exit_code in codes, result.output
    return result


def run_command(*arguments, timeout=120):
    """The real command, in a process of its own."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=timeout,
        stdin=subprocess.DEVNULL,
        check=False,
    )


def run_json(*arguments, codes=DONE_OR_WAITING):
    return json.loads(run(*arguments, "--json", codes=codes).stdout)


def status():
    return run_json("status")


def states():
    """The counts of the states that have jobs."""
    return {state: jobs for state, jobs in status()["states"].items() if jobs}


def work():
    run("work", "--until-idle")
    return states()


def show(product):
    """The whole record of a product's first job."""
    return run_json("show", run_json("jobs", "--product", product)[0]["id"])


def export(folder, catalog="shop"):
    """Export a catalog, and return the bytes of a video of each product, by its id."""
    run("export", folder, "--catalog", catalog)
    root = Path(folder, catalog)
    with (root / "manifest.csv").open(encoding="utf-8-sig", newline="") as manifest:
        rows = csv.DictReader(manifest)
        return {row["product_id"]: (root / row["file"]).read_bytes() for row in rows}
