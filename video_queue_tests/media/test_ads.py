"""Finished files: their form, their scenes and their sound."""

import subprocess
import xml.etree.ElementTree as ET

import av
import numpy as np
import pytest
from imageio_ffmpeg import get_ffmpeg_exe
from PIL import Image

from video_queue.media.errors import MediaError
from video_queue.media.probe import verify_video
from video_queue.model.media import finished_facts, needs_finishing
from video_queue.model.specs import BUILT_IN_MUSIC, Overlay, SceneSpec
from video_queue_tests.media.samples import (
    RED,
    encode,
    make_ad,
    product,
    read_clip,
    read_sound,
    red_box,
    request,
)

pytestmark = pytest.mark.real_rendering

GROUND = (30, 60, 110)
TEXT = Overlay("en-US", "New this spring", price="$29.00", accent_color="#20c060")
SCENES = (SceneSpec("clip"), SceneSpec("photos", 1), SceneSpec("end-card", 1.5))
AD = TEXT._replace(caption="Keeps drinks cold", name="Bottle", cta="Shop now", scenes=SCENES)


def packshots(size=(88, 156), count=6):
    width, height = size
    box = (width / 2 - 20, height / 2 - 20, width / 2 + 20, height / 2 + 20)
    return [np.asarray(product(size, box, GROUND))] * count


@pytest.fixture(scope="module")
def full_ad(tmp_path_factory):
    """Half a second of clip at 12 frames a second, a second of photo, and the end card."""
    folder = tmp_path_factory.mktemp("ad")
    return make_ad(folder, AD._replace(music=BUILT_IN_MUSIC), frames=packshots(), draft=None)


def test_the_video_is_in_the_form_that_channels_take(full_ad):
    data = full_ad.read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")
    assert b"elst" not in data[: data.index(b"mdat")]
    with av.open(full_ad) as container:
        video, audio = container.streams
        picture, sound = video.codec_context, audio.codec_context
        assert (picture.name, picture.pix_fmt, video.average_rate) == ("h264", "yuv420p", 24)
        assert (sound.name, sound.sample_rate, sound.channels) == ("aac", 48000, 2)
        assert picture.bit_rate < 1_000_000
        assert video.start_time == audio.start_time == 0
        assert video.duration * video.time_base == 3
        assert 3 <= audio.duration * audio.time_base < 3.03
    promised = finished_facts(AD.to_json().decode(), request(seconds=9), "9:16", 0.5, 88, 156)
    assert verify_video(full_ad)[2:] == promised == (3, 720, 1280)


def test_each_scene_starts_at_a_key_frame_and_no_frame_is_out_of_step(full_ad):
    with av.open(full_ad) as container:
        frames = [(frame.time, frame.key_frame) for frame in container.decode(video=0)]
    assert [time for time, _ in frames] == pytest.approx(np.arange(72) / 24)
    assert {0, 0.5, 1.5} <= {time for time, is_key in frames if is_key}


def test_ffmpeg_decodes_it_without_a_warning_and_finds_the_usual_loudness(full_ad):
    def ffmpeg(*options):
        command = [get_ffmpeg_exe(), "-i", full_ad, *options, "-f", "null", "-"]
        return subprocess.run(command, capture_output=True, text=True, check=True).stderr

    assert ffmpeg("-v", "warning") == ""
    summary = ffmpeg("-vn", "-af", "ebur128=peak=true").rpartition("Summary")[2].split()
    assert float(summary[summary.index("I:") + 1]) == pytest.approx(-14, abs=0.7)
    assert float(summary[summary.index("Peak:") + 1]) < -1


def test_a_calm_ad_is_padded_up_to_a_channels_floor_and_looks_the_same(tmp_path):
    plain = read_clip(make_ad(tmp_path, AD))
    padded = make_ad(tmp_path, AD._replace(least_bit_rate=520_000))
    with av.open(padded) as container:
        assert 520_000 <= container.streams.video[0].codec_context.bit_rate < 530_000
    assert np.array_equal(read_clip(padded), plain)


def test_a_trimmed_clip_shows_its_start_and_size_sets_the_short_side(tmp_path):
    frames = [np.asarray(product(ground=color)) for color in ["blue"] * 3 + ["yellow"] * 3]
    overlay = Overlay("en", scenes=(SceneSpec("clip", 0.25),), size=1080)
    ad = make_ad(tmp_path, overlay, "1:1", frames, draft=None)
    promised = finished_facts(overlay.to_json().decode(), request(seconds=9), "1:1", 0.5, 400, 400)
    assert verify_video(ad)[2:] == promised == (0.25, 1080, 1080)
    assert read_clip(ad)[-1][2, 2, 2] > 240


def test_further_photos_are_shown_in_order(tmp_path):
    files = {name: encode(product(ground=name)) for name in ("yellow", "blue")}
    scenes = SceneSpec("clip"), SceneSpec("photos", 1, photos=("yellow", "blue"))
    frames = read_clip(make_ad(tmp_path, Overlay("en", scenes=scenes), files=files))
    corners = np.array([frame[2, 2] for frame in frames])
    expected = [(255, 255, 255)] * 6 + [(255, 255, 0)] * 6 + [(0, 0, 255)] * 6
    assert np.abs(corners - expected).max() <= 6


def test_a_full_hd_clip_stays_full_hd(tmp_path):
    ad = make_ad(tmp_path, TEXT, "16:9", packshots((1920, 1088), 2), draft=None)
    assert verify_video(ad)[3:] == (1920, 1080)


def test_a_clip_that_just_misses_its_length_and_720p_is_finished_to_fit(tmp_path):
    frames = packshots((1248, 704), 11)
    ad = make_ad(tmp_path, Overlay("und"), "16:9", frames, draft=None, seconds=1)
    assert verify_video(ad)[2:] == (1, 1280, 720)
    assert red_box(read_clip(ad)[-1]) == pytest.approx((620, 340, 661, 381), abs=3)


@pytest.mark.parametrize(
    ("clip", "is_finished"),
    [
        ((6, 1280, 720), False),
        ((6.04, 1920, 1080), False),
        ((5.96, 1280, 720), True),
        ((6, 1248, 704), True),
        ((6, 1920, 1088), True),
        ((5.96, 854, 480), False),
        ((3, 1280, 720), False),
    ],
)
def test_only_a_near_miss_needs_finishing(clip, is_finished):
    assert needs_finishing(request("16:9", 6), *clip) == is_finished


@pytest.mark.parametrize("transfer", [16, 18], ids=["PQ", "HLG"])
def test_an_hdr_clip_is_refused(tmp_path, transfer):
    with pytest.raises(MediaError, match="The clip is HDR"):
        make_ad(tmp_path, TEXT, transfer=transfer)


def test_a_rotated_clip_comes_out_upright(tmp_path):
    pixels = np.full((90, 160, 3), GROUND, np.uint8)
    pixels[:20, :20] = RED
    photo = Image.fromarray(np.rot90(pixels))
    ad = make_ad(tmp_path, Overlay("und"), frames=[pixels] * 2, photo=photo, rotation=90)
    left, _, _, bottom = red_box(read_clip(ad)[0])
    assert (left, bottom) == (0, 448)


@pytest.mark.parametrize("movflags", ["", "frag_keyframe+empty_moov+dash+global_sidx"])
def test_the_frame_rate_is_kept(tmp_path, movflags):
    ad = make_ad(tmp_path, TEXT, "1:1", packshots(count=6), rate=30, movflags=movflags, draft=None)
    with av.open(ad) as container:
        video = container.streams.video[0]
        assert (video.average_rate, video.start_time) == (30, 0)


def test_an_ad_with_no_sound_has_a_silent_track(tmp_path):
    sound = read_sound(make_ad(tmp_path, TEXT))
    assert sound.shape[1] / 48000 == pytest.approx(0.5, abs=0.03)
    assert not sound.any()


@pytest.mark.parametrize("tone_seconds", [0.4, 2])
def test_the_clips_own_sound_plays_while_the_clip_does(tmp_path, tone_seconds):
    overlay = Overlay("en", scenes=(SCENES[1], SCENES[0], SCENES[2]))
    sound = read_sound(make_ad(tmp_path, overlay, tone_seconds=tone_seconds))[0]
    audible = np.flatnonzero(np.abs(sound) > 0.03) / 48000
    assert (audible[0], audible[-1]) == pytest.approx((1, 1 + min(tone_seconds, 0.5)), abs=0.03)
    assert np.abs(np.fft.rfft(sound[48000:], 48000)).argmax() == pytest.approx(440, abs=2)


def test_only_generated_footage_is_marked_as_such(tmp_path):
    assert b"DigitalSourceType" not in make_ad(tmp_path, TEXT).read_bytes()
    assert (
        b"/trainedAlgorithmicMedia"
        in make_ad(tmp_path, Overlay("und"), generated=True).read_bytes()
    )
    path = make_ad(tmp_path, TEXT, generated=True)
    _, packet = path.read_bytes().split(b"uuid" + bytes.fromhex("be7acfcb97a942e89c71999491e3afac"))
    tag = ".//{http://iptc.org/std/Iptc4xmpExt/2008-02-29/}DigitalSourceType"
    assert ET.fromstring(packet).findtext(tag).endswith("/compositeSynthetic")
    assert verify_video(path).size == path.stat().st_size
