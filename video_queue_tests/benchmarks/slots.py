"""Keeping providers busy: 20 slots each, and work of 4 s, give or take 30%. Text takes 2 s."""

import os
import subprocess

from more_itertools import map_reduce

from video_queue.settings import provider_prefix
from video_queue_tests.benchmarks.rig import report, timed
from video_queue_tests.defs.deployment import wait_for
from video_queue_tests.plans import CAPTION, STILL, VOICE, section
from video_queue_tests.terminal import COMMAND

SLOTS = 20
RENDERS = {"render_seconds": 2.8, "render_jitter": 2.4, "output_bytes": 700_000}
REPLIES = {"render_seconds": 1.4, "render_jitter": 1.2}
# The database, a variant, its plan's other sections, and the purchases of each product.
CASES = {
    "clips": ("postgres", {}, {}, 1),
    "clips, on SQLite": ("sqlite", {}, {}, 1),
    "stills feeding clips": ("postgres", STILL, {"image": section("still", "replicate")}, 2),
    "both from one provider": ("postgres", STILL, {}, 2),
    "speech beside clips": ("postgres", VOICE, {"speech": section("speech", "fal")}, 2),
}


def run(rig):
    products = rig.sized(400, least=2)
    for name, (database, variant, sections, parts) in CASES.items():
        with rig.shop(database, **RENDERS) as (shop, simulator):
            _set_up(shop, simulator, products)
            shop.write_ad_plan(variant, budget=10_000, **sections)
            shop.load()
            _work_until(rig, simulator, products * parts)
            polls = simulator.counts["polls"] / (products * parts)
            report(f"{products} products, {name}", f"{_busy(simulator)}; {polls:.1f} polls each")


def run_translation(rig):
    products = rig.sized(3000, least=2)
    with rig.shop(**REPLIES) as (shop, simulator):
        _set_up(shop, simulator, products, photos=100)
        text = {"text": section("text"), "locales": ["en-US", "pl-PL"]}
        shop.write_ad_plan(CAPTION, budget=10_000, **text)
        usage = timed("import", *shop.files)
        assert len(simulator.charges) == products
        report(f"{products:,} products into Polish", f"{usage}; {_busy(simulator)}")


def _set_up(shop, simulator, products, photos=None):
    for provider in ("replicate", "fal"):
        os.environ.update(simulator.environment(provider))
    for endpoint in ("atlas", "replicate", "fal", "atlas-text"):
        os.environ[f"{provider_prefix(endpoint)}MAX_IN_FLIGHT"] = str(SLOTS)
    shop.write_products(products, photos=photos)


def _work_until(rig, simulator, charges):
    """Ads are rendered meanwhile, but those that are left after the last purchase are not."""
    with subprocess.Popen([*COMMAND, "work"], stdout=subprocess.DEVNULL) as worker:
        try:
            for share in (0.25, 0.5, 0.75, 1):
                wait_for(
                    lambda least=share * charges: simulator.counts["submits"] >= least,
                    pause=rig.sized(30) / 10,
                )
        finally:
            worker.terminate()


def _busy(simulator):
    """From each provider's first submit to its last, after which nothing is left to fill a slot."""
    shares = []
    for charges in map_reduce(simulator.charges, lambda charge: charge.provider).values():
        start, end = charges[0].created_at, charges[-1].created_at
        working = sum(min(charge.ready_at, end) - charge.created_at for charge in charges)
        kinds = " and ".join(dict.fromkeys(charge.kind for charge in charges))
        shares.append(f"{kinds} {working / (SLOTS * (end - start)):.1%}")
    return ", ".join(shares)
