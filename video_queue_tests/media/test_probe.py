import hashlib
import random
import tracemalloc

import av
import pytest

from video_queue.media.errors import MediaError
from video_queue.media.probe import verify_video
from video_queue.model.media import MAX_VIDEO_BYTES, VideoFacts
from video_queue_tests.media.samples import (
    encode,
    moving_square,
    product,
    with_undecodable_tags,
    write_clip,
)

FRAMES = [moving_square(number) for number in range(36)]
LAYOUTS = {
    "index last": "",
    "faststart": "faststart",
    "fragments": "frag_keyframe+empty_moov+skip_trailer",
    "listed fragments": "frag_keyframe+empty_moov+dash+global_sidx+skip_trailer",
}


@pytest.fixture(params=LAYOUTS.values(), ids=LAYOUTS.keys())
def clip(request, tmp_path):
    return write_clip(tmp_path / "download", FRAMES, movflags=request.param, tone_seconds=3)


def test_a_whole_video_is_measured(clip):
    data = clip.read_bytes()
    seconds = pytest.approx(3, abs=0.2)
    expected = VideoFacts(hashlib.sha256(data).hexdigest(), len(data), seconds, 90, 160)
    assert verify_video(clip) == expected


def test_a_video_whose_tags_are_not_utf8_is_measured(clip):
    clip.write_bytes(with_undecodable_tags(clip.read_bytes()))
    assert verify_video(clip)[3:] == (90, 160)


def test_a_cut_video_is_refused(clip):
    data = clip.read_bytes()
    for length in [len(data) - 1, len(data) - 9, *random.Random(0).sample(range(len(data)), 40)]:
        clip.write_bytes(data[:length])
        with pytest.raises(MediaError):
            verify_video(clip)


def test_a_cut_is_found_when_the_data_box_gives_no_length(tmp_path):
    clip = write_clip(tmp_path / "clip", FRAMES)
    data = bytearray(clip.read_bytes())
    start = data.index(b"mdat")
    data[start - 4 : start] = bytes(4)
    clip.write_bytes(data)
    assert verify_video(clip).seconds == 3
    clip.write_bytes(data[:-1])
    with pytest.raises(MediaError, match="cut short"):
        verify_video(clip)


@pytest.mark.parametrize(("layout", "box"), [("fragments", b"mdat"), ("listed fragments", b"moof")])
def test_a_cut_between_two_boxes_is_found(tmp_path, layout, box):
    clip = write_clip(tmp_path / "clip", FRAMES, movflags=LAYOUTS[layout])
    data = clip.read_bytes()
    clip.write_bytes(data[: data.rindex(box) - 4])
    with pytest.raises(MediaError, match="cut short"):
        verify_video(clip)


@pytest.mark.parametrize("data", [b"", b"<html>Expired</html>", encode(product(), "JPEG")], ids=len)
def test_what_is_not_a_video_is_refused(tmp_path, data):
    (tmp_path / "clip.mp4").write_bytes(data)
    with pytest.raises(MediaError, match="not an MP4"):
        verify_video(tmp_path / "clip.mp4")


def test_a_playlist_is_not_followed(tmp_path):
    write_clip(tmp_path / "other.mp4", FRAMES)
    (tmp_path / "clip").write_text("ffconcat version 1.0\nfile other.mp4\n")
    with pytest.raises(MediaError, match="not an MP4"):
        verify_video(tmp_path / "clip")


def test_sound_alone_is_refused(tmp_path):
    clip = write_clip(tmp_path / "clip", FRAMES, tone_seconds=1)
    with av.open(clip) as source, av.open(tmp_path / "sound.mp4", "w") as target:
        track = target.add_stream_from_template(source.streams.audio[0])
        packet = next(source.demux(audio=0))
        packet.stream = track
        target.mux(packet)
    with pytest.raises(MediaError, match="no video track"):
        verify_video(tmp_path / "sound.mp4")


@pytest.mark.parametrize(
    ("options", "size"), [({"rotation": 90}, (160, 90)), ({"pixel": 2}, (180, 160))]
)
def test_the_size_is_the_one_that_a_player_shows(tmp_path, options, size):
    facts = verify_video(write_clip(tmp_path / "clip", FRAMES, **options))
    assert (facts.width, facts.height) == size


def test_a_file_over_the_limit_is_refused(tmp_path):
    with (tmp_path / "clip").open("wb") as file:
        file.truncate(MAX_VIDEO_BYTES + 1)
    with pytest.raises(MediaError, match="over 1024 MB"):
        verify_video(tmp_path / "clip")


def test_memory_does_not_grow_with_the_file(tmp_path):
    clip = write_clip(tmp_path / "clip", FRAMES)
    with clip.open("ab") as file:
        file.write(b"\0\0\0\0free")
        file.truncate(100_000_000)
    tracemalloc.start()
    size = verify_video(clip).size
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert size == 100_000_000
    assert peak < 2_000_000
