"""A small storm, and that its judge can see each kind of harm."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from video_queue.operations.backend import open_backend
from video_queue.storage import keys
from video_queue_tests.crashes.ledger_client import ON_BOTH_WITH_A_HISTORY
from video_queue_tests.crashes.verdict import Verdict, judge
from video_queue_tests.storm import storm


@pytest.mark.slow
@ON_BOTH_WITH_A_HISTORY
def test_a_small_storm_does_no_harm(tmp_path, simulator, database_url, provider):
    verdict, kills, rolled_back, uncounted, broken = storm(
        tmp_path, simulator, provider, jobs=200, kills=3, workers=2, seed=1
    )

    assert verdict == Verdict(complete=200 - verdict.held, held=verdict.held)
    assert verdict.complete
    assert kills > 0
    assert rolled_back > 0
    assert uncounted == 0
    assert not broken


def test_the_judge_sees_a_second_charge_a_lost_job_and_a_swapped_video(shop, simulator):
    shop.write_products(2)
    shop.write_plan()
    shop.load()
    shop.work()
    assert judge(shop, simulator, 3) == Verdict(complete=2, lost=1)

    first, second = simulator.charges
    doubled = SimpleNamespace(charges=[first, second, replace(first, output_sha256="another")])
    assert judge(shop, doubled, 2) == Verdict(complete=2, paid_twice=1, lost=1)

    with open_backend() as backend:
        one, other = (found.key for found in backend.store.list(keys.CLIPS))
        backend.store.write(one, backend.store.read(other))
    assert judge(shop, simulator, 2) == Verdict(complete=2, lost=1, wrong_videos=1)
