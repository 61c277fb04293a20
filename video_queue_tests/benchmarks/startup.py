"""The first commands that a merchant runs, on 10 products with the plan that `init` writes."""

import shutil
from importlib.resources import files

from video_queue_tests.benchmarks.rig import report, timed


def run(rig):
    def seconds(*command):
        with rig.shop("sqlite") as (shop, _):
            shop.write_products(10)
            photos = rig.photos or files("video_queue.cli") / "demo_catalog/images"
            shutil.copy(min(photos.glob("*.jpg")), shop.folder / "0.jpg")
            timed("init", shop.csv, "--out", shop.plan)
            out = ("--out", shop.folder / "out") if "preview" in command else ()
            return timed(*command, *shop.files, *out).seconds

    check = rig.median(seconds, "check")
    report("check", f"{check:.2f} s")
    report("import", f"{rig.median(seconds, 'import'):.2f} s")
    preview = rig.median(seconds, "preview", "--product", "p0")
    report("preview of one product", f"{preview:.2f} s: {preview / check:.2f}x check")
