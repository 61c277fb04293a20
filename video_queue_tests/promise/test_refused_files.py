"""`run` withdraws an old price from its folder, though the new file is not loaded."""

import pytest

from video_queue import VideoQueue
from video_queue.model.catalog.imports import ImportRefusedError
from video_queue_tests.operations.exporting.test_delivery import edit_plan
from video_queue_tests.terminal import run


@pytest.mark.parametrize("how", ["held", "declined", "held in Python"])
def test_a_changed_price_leaves_the_folder(shop, decline, how):
    out = shop.folder / "out"
    shop.write_products(12, photos=1)
    edit_plan(shop, "Hook a", "{{ local.price }}")
    run("run", *shop.files, "--out", out)
    assert list(out.glob("shop/videos/p0/*.mp4"))
    shop.write_products(1, price="59.99")

    if how == "held in Python":
        with pytest.raises(ImportRefusedError):
            VideoQueue().run(shop.csv, shop.plan, out=out)
    else:
        (run if how == "held" else decline)("run", *shop.files, "--out", out)

    assert not list(out.glob("shop/videos/p0/*.mp4"))
    assert list(out.glob("shop/videos/p1/*.mp4"))
