"""Make the homes of release 0.1.0, which is commit 292c05e. `saving.py` says how to run this."""

from unittest import mock

from saving import decide, make_homes, replace_in, run, work

from video_queue_tests.crashes.worker_pool import WorkerPool, wait_until
from video_queue_tests.shop import Shop
from video_queue_tests.simulator import Boundary, Mishap, make_photo

VIDEO_OPTIONS = "video_queue.media.encoding.video_options"
# Each product of the catalog `shop` is named for what becomes of its one clip.
PRODUCTS = (
    *("approved", "reviewing", "rejected", "retaken", "cancelled", "paused", "failed"),
    *("resubmitted", "charged", "uncharged", "accepted", "retaking", "sending", "photoless"),
)


def write_catalog(folder, name, rows, **plan):
    """`rows` gives each product's name by its id. All share one photo."""
    shop = Shop(folder, name)
    (folder / "photo.jpg").write_bytes(make_photo(0))
    shop.csv, shop.plan = folder / f"{name}.csv", folder / f"{name}.toml"
    lines = (f"{id_},{title},photo.jpg,19.99\n" for id_, title in rows.items())
    shop.csv.write_text("id,name,image_url,price\n" + "".join(lines))
    shop.write_plan(**{"budget": 20} | plan)
    return [shop.csv, "--plan", shop.plan]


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


def fill(folder, simulator):
    # At the usual bit rate, each video would take 1.6 MB of the repository.
    with mock.patch(VIDEO_OPTIONS, return_value={"crf": "45"}):
        fill_small_catalogs(folder)
        fill_sampled_catalog(folder)
        with WorkerPool(folder.parent / "logs") as pool:
            fill_shop(folder, simulator, pool)


if __name__ == "__main__":
    make_homes("0.1.0", fill)
