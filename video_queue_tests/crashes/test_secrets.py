"""No key, signature or password gets out, even when errors quote them."""

import json
import math

from video_queue.settings import PREFIX
from video_queue_tests.crashes.ledger_client import ON_POSTGRES
from video_queue_tests.forking import run_forked
from video_queue_tests.simulator import SECRETS, Mishap
from video_queue_tests.terminal import COMMAND
from video_queue_tests.waiting import wait_until

PASSWORD = "database-password-71c3"
MISHAPS = (
    Mishap.FAILING_UPLOAD,
    Mishap.LOST_REPLY,
    Mishap.FAILING_POLL,
    Mishap.CUT_DOWNLOAD,
    Mishap.SHORT_DOWNLOAD,
)


@ON_POSTGRES
def test_no_secret_reaches_the_ledger_the_logs_or_any_output(
    shop, simulator, pool, ledger_client, database_url, postgres, monkeypatch
):
    monkeypatch.setenv(f"{PREFIX}DATABASE_URL", database_url.replace("@", f":{PASSWORD}@"))
    shop.write_products(3)
    shop.write_plan()
    shop.load()
    simulator.script(Mishap.EXPIRED_LINK, times=math.inf, prompt="Product 0")
    for mishap in MISHAPS:
        simulator.script(mishap)
    worker = pool.start("--json")
    wait_until(lambda: shop.states() == {"complete": 2, "needs_attention": 1})
    shop.write_products(4)
    simulator.script(Mishap.BAD_KEY)
    shop.load()
    wait_until(lambda: shop.health().providers[0].pause == "bad_key")

    commands = [["status"], ["jobs"], ["audit"], ["show", shop.jobs(product_id="p0")[0]["id"]]]
    results = [run_forked([*COMMAND, *command, "--json"]) for command in commands]
    stories = [shop.story(job) for job in shop.jobs()]
    ledger = ledger_client.dump()
    postgres.stop()
    results.append(run_forked([*COMMAND, "status", "--json"]))
    wait_until(lambda: "Waiting for the ledger" in worker.output)
    postgres.start()
    worker.stop()

    assert all(simulator.counts[mishap] for mishap in MISHAPS)
    assert all(json.loads(result.stdout) for result in results)
    assert "The key [key] is not valid" in ledger
    everything = repr([ledger, worker.output, results, stories])
    assert [secret for secret in (*SECRETS, PASSWORD) if secret in everything] == []
