import hashlib
import json
import random

from video_queue_tests.shop import paid_twice
from video_queue_tests.terminal import run, run_command, run_json


def test_five_products_become_sixty_videos_from_twenty_charges(backend, shop, simulator):
    shop.write_products(5)
    shop.write_full_plan(checks=["duration", "aspect_ratio", "black", "frozen"])
    first = run_command("run", *shop.files, "--json")
    assert (first.returncode, first.stderr) == (0, "")
    assert json.loads(first.stdout)["states"]["complete"] == 60
    assert (len(simulator.charges), paid_twice(simulator.charges)) == (20, [])
    assert shop.wrong_videos(simulator) == []

    jobs = run_json("jobs")
    assert {job["uri"].partition(":")[0] for job in jobs} == {
        "s3" if backend.storage_url else "file"
    }
    for job, video in zip(jobs, shop.footage(jobs), strict=True):
        assert job["sha256"] == hashlib.sha256(video).hexdigest()
        assert job["provider_job_id"] == simulator.charge_for(video).job_id

    shop.write_products(random.Random(1).sample(range(5), 5))
    again = run("run", *shop.files, "--json")
    assert (again.exit_code, json.loads(again.stdout)["import"]) == (0, "shop-2")
    assert (len(simulator.charges), shop.jobs()) == (20, jobs)
