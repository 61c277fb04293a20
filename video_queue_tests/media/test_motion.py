import numpy as np
import pytest
from PIL import Image

from video_queue.media.motion import render_motion
from video_queue.media.probe import verify_video
from video_queue_tests.media.samples import (
    RED,
    busy,
    encode,
    failed_checks,
    product,
    read_clip,
    red_box,
)


@pytest.fixture
def film(tmp_path):
    def film(photo, ratio="1:1", seed="seed", seconds=1):
        path = tmp_path / seed
        render_motion(encode(photo), ratio, seconds, seed, path)
        return path

    return film


@pytest.mark.parametrize(
    "photo",
    [product(box=(190, 190, 210, 210)), busy((300, 200)), Image.new("RGB", (64, 64), RED)],
    ids=["small product on white", "busy", "one colour"],
)
def test_footage_passes_the_automatic_checks(film, photo):
    clip = film(photo, "9:16")
    assert verify_video(clip)[2:] == (1, 720, 1280)
    assert failed_checks(clip, "9:16", 1) == {}


@pytest.mark.parametrize("box", [(0, 0, 399, 399), (4, 4, 100, 100)], ids=["fills", "in a corner"])
def test_the_product_stays_in_frame_and_keeps_its_colour(film, box):
    frames = read_clip(film(product(box=box)))
    for frame in (frames[0], frames[-1]):
        left, top, right, bottom = red_box(frame)
        assert 0 < left < right < 720
        assert 0 < top < bottom < 720
        assert frame[(top + bottom) // 2, (left + right) // 2] == pytest.approx(RED, abs=12)


def test_the_camera_moves_by_fractions_of_a_pixel(film):
    frames = read_clip(film(product(), seconds=3))
    # The disc's area gives its radius to a fraction of a pixel.
    areas = [((255 - frame[150:570, 150:570, 1]) / 225).sum() for frame in frames]
    steps = np.diff(np.sqrt(np.divide(areas, np.pi)))
    assert np.all(steps > 0) or np.all(steps < 0)
    assert np.abs(steps).max() < 0.6


def test_the_seed_picks_the_move(film):
    first = film(product(), seed="a").read_bytes()
    assert film(product(), seed="a").read_bytes() == first
    assert film(product(), seed="b").read_bytes() != first
