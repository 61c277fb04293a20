"""Make the homes in `homes/` with a release's own code.

In a checkout of that release (0.1.0 is commit 292c05e), with Postgres installed:

    uv run python PATH/TO/make_homes.py

It imports that checkout's simulator and helpers, and not those beside it.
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
from importlib.metadata import version
from pathlib import Path
from unittest import mock

from click.testing import CliRunner

from video_queue.cli import main
from video_queue_tests.crashes.worker_pool import WorkerPool, wait_until
from video_queue_tests.services import Postgres
from video_queue_tests.shop import Shop
from video_queue_tests.simulator import Boundary, Mishap, Simulator, make_photo

# These stand in the saved files for the temporary folder and the machine's name.
ROOT, HOST = "/srv/video-queue", "localhost"
VIDEO_OPTIONS = "video_queue.media.encoding.video_options"
# Each product of the catalog `shop` is named for what becomes of its one clip.
PRODUCTS = (
    *("approved", "reviewing", "rejected", "retaken", "cancelled", "paused", "failed"),
    *("resubmitted", "charged", "uncharged", "accepted", "retaking", "sending", "photoless"),
)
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


def write_catalog(folder, name, rows, **plan):
    """`rows` gives each product's name by its id. All share one photo."""
    shop = Shop(folder, name)
    (folder / "photo.jpg").write_bytes(make_photo(0))
    shop.csv, shop.plan = folder / f"{name}.csv", folder / f"{name}.toml"
    lines = (f"{id_},{title},photo.jpg,19.99\n" for id_, title in rows.items())
    shop.csv.write_text("id,name,image_url,price\n" + "".join(lines))
    shop.write_plan(**{"budget": 20} | plan)
    return [shop.csv, "--plan", shop.plan]


def replace_in(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def fill_small_catalogs(folder):
    """`outlet` ends with a held import, `trial` has only a sample, and `later` is paused."""
    socks = {f"sock-{size}": "Sock" for size in range(12)}
    run("run", *write_catalog(folder, "outlet", socks))
    assert run("import", *write_catalog(folder, "outlet", {"sock-0": "Sock"}))["status"] == "held"
    run("run", *write_catalog(folder, "trial", {"hat": "Hat", "cap": "Cap"}), "--sample", 1)
    run("import", *write_catalog(folder, "later", {"coat": "Coat"}))
    run("pause", "--catalog", "later")


def fill_sampled_catalog(folder):
    """`spring` has a full import, and then two samples, which the release merged into it."""
    hats = {"fez": "Fez", "beret": "Beret", "turban": "Turban"}
    run("run", *write_catalog(folder, "spring", hats))
    run("run", *write_catalog(folder, "spring", hats, hooks="ab", budget=50), "--sample", 2)
    renamed = hats | {"fez": "Red fez"}
    run("run", *write_catalog(folder, "spring", renamed, budget=50), "--sample", 1)
    write_catalog(folder, "spring", hats)


def fill_shop(folder, simulator, pool):
    plan = {"locales": ("en-US", "pl-PL"), "caption": "{{ local.price }}", "review": "manual"}
    files = write_catalog(folder, "shop", {name: name for name in PRODUCTS}, **plan)
    replace_in(files[0], "photoless,photo.jpg", "photoless,missing.jpg")
    run("import", *files)
    decide("cancel --note discontinued", "cancelled")
    decide("pause", "paused", "accepted", "sending")
    simulator.configure(history_lag=3600)
    simulator.script(Mishap.FAILED_CHARGED, prompt="for failed")
    simulator.script(Mishap.LOST_REPLY, prompt="for resubmitted")
    simulator.script(Mishap.LOST_REPLY, prompt="for charged")
    simulator.script(Mishap.LOST_REQUEST, prompt="for uncharged")
    work()
    decide("reject --note blurred", "rejected")
    decide("reject --retake", "retaken")
    decide("resolve --resubmit", "resubmitted")
    work()
    decide("approve", "approved", "retaken", "resubmitted")

    replace_in(files[0], "approved,photo.jpg,19.99", "approved,photo.jpg,14.99")
    run("run", *files)

    simulator.configure(render_seconds=3600)
    decide("resume", "accepted")
    decide("reject --retake", "retaking")
    worker = pool.start()
    wait_until(lambda: run("status")["states"]["accepted"] == 2)
    worker.stop()

    gate = simulator.gate(Boundary.SUBMIT_AFTER_CHARGE)
    decide("resume", "sending")
    worker = pool.start()
    gate.wait()
    worker.kill()
    wait_until(lambda: not run("status")["workers"])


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
    texts |= {path: path.read_text() for path in out.glob("store/imports/*/*/manifest.csv")}
    for name, text in texts.items():
        anonymous = re.sub(rf"\b{re.escape(socket.gethostname())}(?=:\d)", HOST, text)
        (out / name).write_text(anonymous.replace(str(root), ROOT))


def make_home(out, database_url):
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
        # At the usual bit rate, each video would take 1.6 MB of the repository.
        stack.enter_context(mock.patch(VIDEO_OPTIONS, return_value={"crf": "45"}))
        fill_small_catalogs(root / "catalogs")
        fill_sampled_catalog(root / "catalogs")
        fill_shop(root / "catalogs", simulator, stack.enter_context(WorkerPool(root / "logs")))
        save(root, simulator, database_url, out)


if __name__ == "__main__":
    homes = Path(__file__).parent / "homes" / version("video-queue")
    make_home(homes / "sqlite", "")
    with Postgres() as server:
        make_home(homes / "postgres", server.create_database())
