"""Keeping a provider busy: 20 slots, and renders of 4 s, give or take 30%."""

from video_queue_tests.benchmarks.rig import report, timed

SLOTS = 20
RENDERS = {"render_seconds": 2.8, "render_jitter": 2.4}


def run(rig):
    clips = max(rig.sized(400), 3 * SLOTS)
    for database in ("postgres", "sqlite"):
        with rig.shop(database, slots=SLOTS, output_bytes=700_000, **RENDERS) as (shop, simulator):
            shop.write_products(clips)
            shop.write_plan()
            shop.load()
            timed("work", "--until-idle")
            charges = simulator.charges
            # Up to the last submit: after it there is nothing left to fill a slot with.
            start, end = charges[0].created_at, charges[-1].created_at
            rendering = sum(min(charge.ready_at, end) - charge.created_at for charge in charges)
            busy, polls = rendering / (SLOTS * (end - start)), simulator.counts["polls"] / clips
            report(f"{clips} clips, {database}", f"{busy:.1%} busy, {polls:.1f} polls a clip")
