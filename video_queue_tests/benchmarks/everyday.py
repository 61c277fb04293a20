"""The other commands, on both kinds of installation."""

from video_queue_tests.benchmarks import imports
from video_queue_tests.benchmarks.interfaces import materialized
from video_queue_tests.benchmarks.rig import report, timed
from video_queue_tests.simulator import Mishap


def run(rig):
    with rig.shop("sqlite") as (shop, _):
        report("demo", timed("demo"))
        imports.write_catalog(shop, products := rig.sized(100_000))
        imports.write_plan(shop)
        report(f"check, {products:,} products x 12 jobs", timed("check", *shop.files))
    megabytes = rig.sized(500)
    for database, store in (("sqlite", "folder"), ("postgres", "s3")):
        report(f"{database} and {store}", "")
        _deliver(rig, database, store)
        _backfill(rig, database, store)
        with rig.shop(database, store, output_bytes=megabytes * 10**6) as (shop, _):
            shop.write_products(1)
            shop.write_plan(checks=["duration", "aspect_ratio", "black", "frozen"])
            shop.load()
            report(f"  work, one video of {megabytes} MB", timed("work", "--until-idle"))
            report("  export it", timed("export", shop.folder / "out"))


def _deliver(rig, database, store):
    with rig.shop(database, store, output_bytes=700_000) as (shop, _):
        products = rig.sized(250)
        shop.write_products(products)
        shop.write_full_plan()
        work = f"{products * 12:,} videos from {products * 4:,} clips"
        report(f"  run, {work}", timed("run", *shop.files))
        report("  export them", timed("export", shop.folder / "out"))
        report("  export them again", timed("export", shop.folder / "out"))
        report("  audit them", timed("audit"))


def _backfill(rig, database, store):
    clips = rig.sized(200)
    # A clip that fails to download keeps its slot, so each needs one.
    with rig.shop(database, store, slots=clips, output_bytes=700_000) as (shop, simulator):
        shop.write_products(clips)
        shop.write_plan()
        simulator.sprinkle(Mishap.CUT_DOWNLOAD, 1)
        timed("run", *shop.files, codes=[3])
        simulator.calm()
        usage = materialized("videos", "shop-1")
        assert (shop.states(), len(simulator.charges)) == ({"complete": clips}, clips)
        report(f"  backfill of {clips} failed downloads", usage)
