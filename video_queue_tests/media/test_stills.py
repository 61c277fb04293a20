import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps

from video_queue.media.stills import fit_still
from video_queue.model.media import frame_size
from video_queue_tests.media.samples import RED, busy, decode, encode, product, red_box


@pytest.mark.parametrize(
    ("ratio", "size"),
    [("9:16", (720, 1280)), ("1:1", (720, 720)), ("4:5", (720, 900)), ("21:9", (1680, 720))],
)
def test_usual_ratios_get_their_usual_sizes(ratio, size):
    assert frame_size(ratio) == size


@settings(derandomize=True, database=None)
@given(st.integers(1, 99), st.integers(1, 99))
def test_any_ratio_is_exact_with_even_sides(across, down):
    width, height = frame_size(f"{across}:{down}")
    assert width * down == height * across
    assert width % 2 == height % 2 == 0
    assert 720 <= min(width, height) < 920


def test_the_same_photo_gives_the_same_jpeg():
    photo = encode(busy((300, 200)))
    still = fit_still(photo, "9:16")
    assert still.startswith(b"\xff\xd8")
    assert still == fit_still(photo, "9:16")


@pytest.mark.parametrize("ratio", ["9:16", "16:9"])
@pytest.mark.parametrize("box", [(0, 0, 799, 799), (100, 100, 700, 700)], ids=["tight", "loose"])
def test_a_packshot_is_large_and_whole_on_its_own_ground(ratio, box):
    still = decode(fit_still(encode(product((800, 800), box, "#e0e8f0")), ratio))
    left, top, right, bottom = red_box(still)
    assert right - left == pytest.approx(bottom - top, abs=4)
    assert 780 < right - left < 1000
    still[top - 16 : bottom + 16, left - 16 : right + 16] = 0xE0, 0xE8, 0xF0
    assert np.abs(still - (0xE0, 0xE8, 0xF0)).max() <= 3


def test_a_gradient_is_carried_on_with_no_seam_and_no_streak():
    photo = ImageOps.colorize(Image.linear_gradient("L"), "#c0c8d0", "#e0dcd8")
    photo.paste(RED, (80, 80, 176, 176))
    still = decode(fit_still(encode(photo), "16:9"))
    left, *_ = red_box(still)
    ground = still[:, : left - 24]
    assert max(np.abs(np.diff(ground[::8, ::8], axis=axis)).max() for axis in (0, 1)) <= 4


def test_a_subject_that_runs_off_an_edge_stays_on_that_edge():
    still = decode(fit_still(encode(product(box=(80, 100, 320, 700))), "9:16"))
    assert red_box(still)[3] == 1920
    assert still[:400].min() > 250


def test_a_busy_photo_is_shown_whole_on_one_colour():
    photo = busy((400, 400))
    for corner in ((0, 0, 20, 20), (380, 380, 400, 400)):
        photo.paste(RED, corner)
    still = decode(fit_still(encode(photo), "9:16"))
    assert red_box(still) == pytest.approx((0, 420, 1080, 1500), abs=3)
    assert np.abs(np.concatenate([still[:400], still[-400:]]) - still[0, 0]).max() <= 1


def test_a_thin_black_frame_does_not_grow_into_bars():
    still = decode(fit_still(encode(ImageOps.expand(product(), 2, "black")), "9:16"))
    assert still[100].min() > 150


@pytest.mark.parametrize("size", [(1, 1), (3000, 1), (1, 3000)])
def test_a_sliver_still_fills_the_frame(size):
    still = decode(fit_still(encode(Image.new("RGB", size, RED)), "4:5"))
    assert still.shape == (1350, 1080, 3)
    assert np.abs(still - RED).max() <= 3
