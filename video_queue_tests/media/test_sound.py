import numpy as np
import pytest

from video_queue.media.errors import MediaError
from video_queue.media.sound.built_in import built_in_music
from video_queue.media.sound.music import check_music, loudness
from video_queue.media.sound.track import mix_music
from video_queue.media.themes.files import built_in_theme
from video_queue.model.specs import BUILT_IN_THEMES
from video_queue_tests.media.samples import encode, product, tone_file, with_undecodable_tags


def levels(samples):
    """The peak of each tenth of a second."""
    return np.abs(samples[0]).reshape(-1, 4800).max(axis=1)


@pytest.mark.parametrize(
    "music",
    [
        tone_file(1.5, 0.01),
        tone_file(8, 0.99, "mp3", "libmp3lame"),
        tone_file(2, 0.3, "mp4", "aac"),
        tone_file(2, 0.3, "flac", "flac"),
        with_undecodable_tags(tone_file(2)),
        tone_file(2, 0.3, "matroska", "flac"),
    ],
    ids=["short and quiet", "long and loud", "m4a", "flac", "tags in Latin-1", "matroska"],
)
def test_music_is_cut_or_looped_faded_and_brought_to_the_usual_loudness(music):
    track = mix_music(6, music)
    assert track.shape == (2, 6 * 48000)
    assert loudness(track) == pytest.approx(-14, abs=0.3)
    peaks = levels(track)
    assert peaks[3:45].min() > 0.8 * peaks.max()
    assert peaks[-1] < 0.1 * peaks.max()
    assert np.abs(track[:, :48]).max() < 0.01


def test_each_theme_has_music_of_its_own_that_loops_without_a_click():
    scores = {built_in_theme(name).settings.music.model_dump_json() for name in BUILT_IN_THEMES}
    assert len(scores) == len(BUILT_IN_THEMES)
    for music in map(built_in_music, scores):
        assert np.abs(music[:, 0] - music[:, -1]).max() < 0.03
        assert np.median(levels(music[:, :240_000])) > 0.05


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a sound file"),
        (encode(product()), "not a sound file"),
        (b"ffconcat version 1.0\nfile theme.mp3\n", "not a sound file"),
        (tone_file(2, 0), "silent"),
        (tone_file(0.2), "under a second"),
    ],
    ids=["empty", "picture", "playlist", "silent", "short"],
)
def test_unusable_music_is_refused(data, message):
    with pytest.raises(MediaError, match=message):
        check_music(data)
