import xml.etree.ElementTree as ET
from concurrent.futures import ThreadPoolExecutor

import av
import numpy as np
import pytest

from video_queue.media.overlay import render_videos
from video_queue.media.probe import verify_video
from video_queue.model.specs import Overlay
from video_queue_tests.media.samples import RED, product, read_clip, red_box, write_clip

GROUND = (30, 60, 110)
OVERLAY = Overlay("en-US", "New this spring", price="$29.00", accent_color="#20c060")


def flat(size=(88, 156), count=6):
    return [np.full((size[1], size[0], 3), GROUND, np.uint8)] * count


@pytest.fixture
def finish(tmp_path):
    def finish(frames, ratio="9:16", generated=False, **options):
        clip = write_clip(tmp_path / "clip", frames, **options)
        render_videos(clip, ratio, [(OVERLAY, tmp_path / "video")], {}, generated)
        return tmp_path / "video"

    return finish


def read_sound(path):
    with av.open(path) as container:
        return np.concatenate([frame.to_ndarray()[0] for frame in container.decode(audio=0)])


def test_the_video_is_in_the_form_that_channels_take(finish):
    path = finish(flat(count=24), rate=24)
    data = path.read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")
    with av.open(path) as container:
        video, audio = container.streams
        assert (video.name, video.pix_fmt, video.average_rate) == ("h264", "yuv420p", 24)
        assert (audio.name, audio.sample_rate, audio.channels) == ("aac", 48000, 2)
        assert video.bit_rate > 1_000_000
    assert verify_video(path)[2:] == (1, 720, 1280)
    assert not read_sound(path).any()


def test_every_frame_has_the_text_true_colours_and_no_bars(finish):
    frames = read_clip(finish(flat()))
    assert len(frames) == 6
    for frame in frames:
        frame = frame.astype(int)
        assert (frame.min(axis=2) > 235).sum() > 3000
        assert (np.abs(frame - (0x20, 0xC0, 0x60)).max(axis=2) < 8).sum() > 3000
        for edge in (frame[0], frame[-1], frame[:, 0], frame[:, -1]):
            assert np.abs(edge - GROUND).max() <= 5


def test_a_full_hd_clip_stays_full_hd(finish):
    assert verify_video(finish(flat((1920, 1088), 2), "16:9"))[3:] == (1920, 1080)


def test_a_clip_of_another_shape_is_trimmed_not_squeezed(finish):
    frame = read_clip(finish([np.asarray(product())] * 2))[0]
    left, top, right, bottom = red_box(frame)
    assert right - left == pytest.approx(bottom - top, abs=6)


def test_a_rotated_clip_comes_out_upright(finish):
    pixels = flat((160, 90))[0]
    pixels[:20, :20] = RED
    left, _, _, bottom = red_box(read_clip(finish([pixels] * 2, rotation=90))[0])
    assert (left, bottom) == (0, 1280)


@pytest.mark.parametrize("movflags", ["", "frag_keyframe+empty_moov+dash+global_sidx"])
def test_the_frame_rate_is_kept(finish, movflags):
    with av.open(finish(flat(count=15), "1:1", rate=30, movflags=movflags)) as container:
        video = container.streams.video[0]
        assert (video.average_rate, video.frames, video.start_time) == (30, 15, 0)


@pytest.mark.parametrize("tone_seconds", [0.3, 2])
def test_the_sound_is_kept_and_lasts_as_long_as_the_picture(finish, tone_seconds):
    sound = read_sound(finish(flat(), "1:1", tone_seconds=tone_seconds))
    assert len(sound) / 48000 == pytest.approx(0.5, abs=0.03)
    assert np.abs(np.fft.rfft(sound, 48000)).argmax() == pytest.approx(440, abs=2)


def test_only_generated_footage_is_marked_as_such(finish):
    assert b"DigitalSourceType" not in finish(flat(count=2)).read_bytes()
    path = finish(flat(count=2), generated=True)
    _, packet = path.read_bytes().split(b"uuid" + bytes.fromhex("be7acfcb97a942e89c71999491e3afac"))
    tag = ".//{http://iptc.org/std/Iptc4xmpExt/2008-02-29/}DigitalSourceType"
    assert ET.fromstring(packet).findtext(tag).endswith("/trainedAlgorithmicMedia")
    assert verify_video(path).size == path.stat().st_size


def test_versions_made_together_match_those_made_alone_in_threads(tmp_path):
    clip = write_clip(tmp_path / "clip", flat(count=2), tone_seconds=1)
    overlays = [Overlay("en-US", f"Version {number}") for number in range(5)]
    together = [(overlay, tmp_path / f"{overlay.headline} together") for overlay in overlays]
    alone = [(overlay, tmp_path / f"{overlay.headline} alone") for overlay in overlays]
    with ThreadPoolExecutor(3) as pool:
        calls = [together, *([output] for output in alone)]
        list(pool.map(lambda outputs: render_videos(clip, "9:16", outputs, {}, False), calls))
    pictures = [read_clip(path)[0].astype(int) for _, path in together]
    for picture, (_, shared), (_, single) in zip(pictures, together, alone, strict=True):
        expected = read_clip(single)[0]
        assert picture is min(pictures, key=lambda other: np.abs(other - expected).sum())
        assert np.array_equal(read_sound(shared), read_sound(single))
