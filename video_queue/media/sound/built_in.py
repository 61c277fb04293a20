"""The music that comes with the program: four bars, synthesized, so no licence is needed."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from video_queue.media.encoding import SAMPLE_RATE
from video_queue.media.sound.music import Samples

# 120 beats a minute, so a cut at any whole second falls on a beat.
_BEAT = 0.5
# MIDI notes, a bar each: Fmaj7, G6, Am7 and Cmaj7, as a bass note and a chord.
_BARS = (
    (41, (57, 60, 64, 69)),
    (43, (59, 62, 64, 67)),
    (45, (57, 60, 64, 67)),
    (48, (55, 59, 64, 67)),
)
# The beats of a bar on which each instrument plays.
_CHORD_BEATS = (0, 1.5, 3)
_BASS_BEATS = (0, 1.5, 2, 3.5)
# The tune, as the beat within the four bars and the note.
_TUNE = (
    *((0, 76), (1, 72), (1.5, 76), (2.5, 79), (4, 74), (5.5, 71), (6.5, 74)),
    *((8, 76), (9, 72), (9.5, 76), (10.5, 81), (12, 79), (13.5, 76), (15, 74)),
)

_Wave = NDArray[np.float64]


@cache
def built_in_music() -> Samples:
    """Notes that ring past the end go on at the start, so it loops without a gap."""
    length = round(4 * len(_BARS) * _BEAT * SAMPLE_RATE)
    twice = np.zeros((2, 2 * length))

    def play(beat: float, wave: _Wave, level: float, pan: float = 0) -> None:
        start = round(beat * _BEAT * SAMPLE_RATE)
        twice[:, start : start + len(wave)] += np.outer(
            (level - level * pan, level + level * pan), wave
        )

    kick, shaker = _kick(), _shaker()
    for bar, (bass, chord) in enumerate(_BARS):
        for voice, note in enumerate(chord):
            keys = _tone(note, seconds=1.2, overtones=(1, 0.35, 0.12, 0.05))
            for beat in _CHORD_BEATS:
                play(4 * bar + beat + voice / 60, keys, 0.06, pan=(voice - 1.5) / 4)
        low = _tone(bass, seconds=0.7, overtones=(1, 0.5, 0.2))
        for beat in _BASS_BEATS:
            play(4 * bar + beat, low, 0.16)
    for beat, note in _TUNE:
        bell = _tone(note, seconds=0.9, overtones=(1, 0.1, 0, 0.12))
        play(beat, bell, 0.11, pan=-0.15)
        play(beat + 0.75, bell, 0.03, pan=0.6)
    for beat in range(4 * len(_BARS)):
        play(beat, kick, 0.2)
        play(beat + 0.5, shaker, 0.018, pan=0.3)
    return (twice[:, :length] + twice[:, length:]).astype(np.float32)


def _time(seconds: float) -> _Wave:
    return np.arange(round(seconds * SAMPLE_RATE)) / SAMPLE_RATE


def _envelope(time: _Wave) -> _Wave:
    """A quick rise, then a fall that ends in silence."""
    return np.asarray(np.minimum(time / 0.005, 1) * (1 - time / time[-1]) ** 3)


def _tone(note: int, seconds: float, overtones: tuple[float, ...]) -> _Wave:
    """A struck note, whose higher overtones die sooner."""
    time = _time(seconds)
    phase = 2 * np.pi * 440 * 2 ** ((note - 69) / 12) * time
    partials = [
        level * np.sin((number + 1) * phase) * np.exp(-4 * number * time)
        for number, level in enumerate(overtones)
    ]
    return np.asarray(np.sum(partials, axis=0) * _envelope(time))


def _kick() -> _Wave:
    time = _time(0.22)
    pitch = 50 + 70 * np.exp(-35 * time)
    return np.asarray(np.sin(2 * np.pi * np.cumsum(pitch) / SAMPLE_RATE) * _envelope(time))


def _shaker() -> _Wave:
    time = _time(0.09)
    return np.diff(np.random.default_rng(0).normal(size=len(time) + 1)) * _envelope(time)
