"""In a catalog's random life, the provider's charges agree with the quotes that were shown.

`HISTORIES=40 pytest …` runs more seeds. A failure prints the steps that led to it.
"""

import os
import random
from collections import Counter

import pytest

from video_queue_tests.promise.random_life import Life
from video_queue_tests.terminal import work

HISTORIES, STEPS = int(os.environ.get("HISTORIES", "3")), 24
FIRST_SEED = int(os.environ.get("FIRST_SEED", "0"))
# These have had all that they will get, or are to get nothing.
SETTLED = (None, "cancelled", "paused", "copy_review", "image_review")


def parts_that_wait(jobs):
    """Count the purchases of the jobs that something visible keeps from going on."""
    waiting = [job for job in jobs if job["reason"] not in SETTLED]
    return Counter(
        {
            kind: len({job[f"{kind}_key"] or job["id"] for job in waiting})
            for kind in ("still", "clip", "speech")
        }
    )


@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + HISTORIES))
@pytest.mark.usefixtures("at_a_terminal")
def test_all_that_is_bought_was_quoted_and_all_that_was_accepted_is_bought(
    shop, simulator, open_page, monkeypatch, seed
):
    monkeypatch.setenv("VIDEO_QUEUE_RECONCILE_SECONDS", "0.01")
    life, accepted = Life(shop, simulator, open_page, random.Random(seed)), Counter()
    for step in (life.import_file, *[life.step] * STEPS):
        earlier = len(simulator.charges)
        quoted = step()
        work()
        jobs, charges = life.jobs(), simulator.charges[earlier:]
        bought = Counter(charge.kind for charge in charges if not charge.refunded)
        waiting = parts_that_wait(jobs)

        assert bought <= accepted + quoted, "something was bought that no quote had shown"
        stopped = [product.tag for product in life.products if product.is_stopped]
        assert not [
            c.prompt for c in charges for tag in stopped if tag in c.prompt and c.kind == "clip"
        ]
        assert not [job for job in jobs if job["state"] == "ready" or job["reason"] == "unquoted"]
        # Text is quoted at its longest, and so are voice lines that may turn out the same.
        unbought = Counter({kind: (quoted - bought)[kind] for kind in ("still", "clip")})
        assert unbought <= waiting, "something was accepted, and neither bought nor kept waiting"
        accepted = (accepted + quoted - bought) & waiting
