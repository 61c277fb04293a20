"""Saving the homes in `../homes/`, which a release's own code has made.

In a checkout of that release, with Postgres installed, run its script from this folder:

    uv run python PATH/TO/release_0_2_0.py

The scripts import that checkout's product, simulator and helpers, and not those beside them.
"""

import json
import os
import re
import shutil
import socket
import sqlite3
import subprocess
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from unittest import mock

from click.testing import CliRunner

from video_queue.cli import main
from video_queue_tests.services import Postgres
from video_queue_tests.simulator import Simulator

# These stand in the saved files for the temporary folder and the machine's name.
ROOT, HOST = "/srv/video-queue", "localhost"
JOB_FIELDS = (
    *("id", "catalog", "product_id", "variant", "locale", "state", "reason", "wanted"),
    *("provider_job_id", "clip_key", "uri", "sha256", "imports", "history"),
)
ATTEMPT_FIELDS = ("number", "take", "outcome", "reserved", "cost", "provider_job_id", "created_at")
TAKE_FIELDS = ("number", "attempt", "sha256", "uri", "verdict")
STATUS_FIELDS = (
    *("states", "attempts", "attempts_per_job", "unknown_submits", "review_backlog"),
    *("spent", "written_off", "catalogs"),
)


def run(*arguments):
    result = CliRunner().invoke(main, [*map(str, arguments), "--json"], catch_exceptions=False)
    assert result.exit_code in (0, 3), result.output
    return json.loads(result.stdout)


def decide(command, *products):
    for product in products:
        run(*command.split(), "--product", product)


def work():
    run("work", "--until-idle")


def replace_in(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def pick(document, fields):
    return {name: document[name] for name in fields}


def describe_job(job):
    shown = run("show", job["id"])
    return pick(shown, JOB_FIELDS) | {
        "attempts": [pick(attempt, ATTEMPT_FIELDS) for attempt in shown["attempts"]],
        "takes": [pick(take, TAKE_FIELDS) for take in shown["takes"]],
        "choices": [choice["decision"] for choice in shown["choices"]],
    }


def describe_order(job):
    return {"id": job.id, "fate": job.fate} | job.order._asdict()


def json_lines(documents):
    return "".join(json.dumps(document) + "\n" for document in documents)


def dump_sqlite(path):
    with closing(sqlite3.connect(path)) as database:
        return "\n".join(database.iterdump()) + "\n"


def dump_postgres(url):
    command = ["pg_dump", "--schema=video_queue", "--inserts", "--no-owner", url]
    dump = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    # Comments, psql's commands and session settings differ between versions of Postgres.
    return re.sub(r"^(--.*|\\.*|SET .*|)\n", "", dump, flags=re.MULTILINE)


def save(root, simulator, database_url, out):
    ledger = root / "home" / "ledger.sqlite"
    texts = {
        "ledger.sql": dump_postgres(database_url) if database_url else dump_sqlite(ledger),
        "status.json": json.dumps(pick(run("status"), STATUS_FIELDS), indent=1) + "\n",
        "jobs.jsonl": json_lines(map(describe_job, run("jobs", "--all"))),
        "provider.jsonl": json_lines(map(describe_order, simulator._core.jobs.values())),
    }
    shutil.rmtree(out, ignore_errors=True)
    shutil.copytree(root / "home" / "store", out / "store", ignore=shutil.ignore_patterns(".*"))
    shutil.copytree(root / "catalogs", out.parent / "catalogs", dirs_exist_ok=True)
    texts |= {path: path.read_text() for path in out.glob("store/imports/*/*/manifest.*")}
    for name, text in texts.items():
        anonymous = re.sub(rf"\b{re.escape(socket.gethostname())}(?=:\d)", HOST, text)
        (out / name).write_text(anonymous.replace(str(root), ROOT))


def make_home(out, database_url, fill):
    with ExitStack() as stack:
        root = Path(stack.enter_context(tempfile.TemporaryDirectory())).resolve()
        simulator = stack.enter_context(Simulator(short_side=36, frame_rate=2))
        environment = {k: v for k, v in os.environ.items() if not k.startswith("VIDEO_QUEUE_")}
        environment |= simulator.environment("atlas") | {
            "LOGNAME": "merchant",
            "VIDEO_QUEUE_HOME": str(root / "home"),
            "VIDEO_QUEUE_DATABASE_URL": database_url,
            "VIDEO_QUEUE_LEASE_SECONDS": "5",
            "VIDEO_QUEUE_RECONCILE_SECONDS": "1",
        }
        stack.enter_context(mock.patch.dict(os.environ, environment, clear=True))
        fill(root / "catalogs", simulator)
        save(root, simulator, database_url, out)


def make_homes(release, fill):
    """Save a home on each database. `fill` is given the catalogs' folder and the simulator."""
    homes = Path(__file__).parent.parent / "homes" / release
    make_home(homes / "sqlite", "", fill)
    with Postgres() as server:
        make_home(homes / "postgres", server.create_database(), fill)
