"""Only a photo that still matches its hash is paid for."""

import pytest

from video_queue_tests.simulator import make_photo
from video_queue_tests.terminal import run, run_json, work


@pytest.fixture
def stored_photo(shop, local_backend):
    def load(provider):
        shop.write_plan(provider, price_per_clip=0.30)
        shop.load()
        [photo] = local_backend.home.glob("store/images/*/*")
        return photo

    return load


@pytest.mark.parametrize("provider", ["atlas", "runway"])
def test_a_replaced_photo_is_not_sent_until_it_is_put_back(stored_photo, simulator, provider):
    photo = stored_photo(provider)
    original = photo.read_bytes()
    photo.write_bytes(make_photo(99))

    assert work() == {"needs_attention": 1}
    assert simulator.counts["uploads"] == simulator.counts["submits"] == 0

    photo.write_bytes(original)
    run("retry", "--all")
    assert work() == {"complete": 1}


def test_audit_finds_a_replaced_photo_and_a_missing_one(stored_photo):
    photo = stored_photo("atlas")

    def findings():
        return [(f["kind"], f["subject"]) for f in run_json("audit", codes=[0, 1])["findings"]]

    assert findings() == []
    photo.write_bytes(make_photo(99))
    assert findings() == [("altered", photo.as_uri())]
    photo.unlink()
    assert findings() == [("missing", photo.as_uri())]
