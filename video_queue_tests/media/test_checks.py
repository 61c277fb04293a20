import numpy as np
import pytest

from video_queue.media.checks import run_checks
from video_queue.model.media import Check, VideoFacts
from video_queue_tests.media.samples import busy, failed_checks, moving_square, request, write_clip

MOVING = [moving_square(number) for number in range(24)]
BLACK = np.zeros_like(MOVING[0])


def check_facts(check, seconds=5, size=(720, 1280), ratio="9:16"):
    # No file is given: these checks must not decode.
    return run_checks(None, VideoFacts("", 1, seconds, *size), request(ratio, 5), [check])


@pytest.mark.parametrize("seconds", [4.8, 5.04, 5.37])
def test_a_length_that_a_model_rounded_passes(seconds):
    assert check_facts(Check.DURATION, seconds) == {Check.DURATION: None}


@pytest.mark.parametrize("seconds", [4, 6])
def test_a_wrong_length_fails(seconds):
    reason = f"The clip lasts {seconds}.0 s, not 5 s."
    assert check_facts(Check.DURATION, seconds) == {Check.DURATION: reason}


@pytest.mark.parametrize(
    ("size", "ratio", "passes"),
    [
        ((704, 1248), "9:16", True),
        ((832, 480), "16:9", True),
        ((1280, 720), "9:16", False),
        ((720, 960), "4:5", False),
    ],
)
def test_a_ratio_may_be_rounded_but_not_changed(size, ratio, passes):
    results = check_facts(Check.ASPECT_RATIO, size=size, ratio=ratio)
    assert (results[Check.ASPECT_RATIO] is None) == passes


def dim_movement():
    frames = (moving_square(number, ground=2, square=20) for number in range(24))
    return [frame.repeat(4, axis=0).repeat(4, axis=1) for frame in frames]


def grainy_still():
    grain = np.random.default_rng(0).integers(-3, 4, (24, 640, 360, 1))
    return list((moving_square(0, (360, 640)) + grain).astype(np.uint8))


@pytest.mark.parametrize(
    ("frames", "failures"),
    [
        pytest.param(MOVING, set(), id="moving"),
        pytest.param(dim_movement(), set(), id="dark"),
        pytest.param([BLACK] * 3 + MOVING[3:], set(), id="opens on black"),
        pytest.param(MOVING[:16] + MOVING[15:16] * 8, set(), id="comes to rest"),
        pytest.param([BLACK] * 24, {Check.BLACK, Check.FROZEN}, id="black"),
        pytest.param(MOVING[:12] + [BLACK] * 12, {Check.BLACK}, id="goes black"),
        pytest.param(MOVING[:1] * 24, {Check.FROZEN}, id="still"),
        pytest.param(MOVING[:4] + MOVING[3:4] * 20, {Check.FROZEN}, id="freezes"),
        pytest.param(grainy_still(), {Check.FROZEN}, id="grainy still"),
        pytest.param(
            [np.asarray(busy((360, 640)).rotate(20))] * 24, {Check.FROZEN}, id="busy still"
        ),
    ],
)
def test_only_black_or_frozen_footage_fails(tmp_path, frames, failures):
    assert set(failed_checks(write_clip(tmp_path / "clip", frames))) == failures


def test_the_reason_says_for_how_long(tmp_path):
    clip = write_clip(tmp_path / "clip", MOVING[:12] + [BLACK] * 12)
    assert failed_checks(clip) == {Check.BLACK: "The picture is black for 1.0 of its 2.0 s."}


def test_footage_that_cannot_be_decoded_fails_with_that_reason(tmp_path):
    clip = write_clip(tmp_path / "clip", MOVING)
    data = clip.read_bytes()
    clip.write_bytes(data[: data.index(b"mdat") + 4].ljust(len(data), b"\xff"))
    assert "damaged" in failed_checks(clip)[Check.BLACK]
