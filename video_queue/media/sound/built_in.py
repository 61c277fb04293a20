"""A theme's music, synthesized from the score in its `theme.toml`, so no licence is needed."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from video_queue.media.encoding import SAMPLE_RATE
from video_queue.media.sound.music import Samples
from video_queue.media.themes.settings import Music

_STEPS_A_BAR = 16
# For each sound with a pitch: its seconds, the seconds of its attack, the level of each overtone,
# and how fast the higher ones die.
_TONES = {
    "bass": (0.5, 0.005, (1, 0.5, 0.2, 0.08), 4),
    "keys": (1.6, 0.005, (1, 0.35, 0.12, 0.05), 4),
    "pad": (3.0, 0.6, (1, 0.4, 0.25, 0.1, 0.05), 0),
    "pluck": (0.32, 0.002, (1, 0, 0.1, 0.35), 14),
    "bell": (1.1, 0.003, (1, 0.1, 0, 0.12, 0, 0.04), 2),
    "saw": (0.26, 0.004, tuple(1 / number for number in range(1, 11)), 2.5),
}
# These are heard again, softly and from the other side, three steps later.
_ECHOING = ("bell", "saw", "keys")

_Wave = NDArray[np.float64]


@lru_cache(maxsize=4)
def built_in_music(score: str) -> Samples:
    """Play a score in JSON once. Notes that ring past its end go on at the start, so it loops."""
    music = Music.model_validate_json(score)
    step, steps = 15 / music.tempo * SAMPLE_RATE, _STEPS_A_BAR * len(music.chords)
    mix, sound = np.zeros((2, round(step * steps)), np.float32), cache(_sound)

    def add(at: float, wave: _Wave, level: float, pan: float) -> None:
        start = round(at * step) % mix.shape[1]
        while len(wave):
            part, wave = np.split(wave, [mix.shape[1] - start])
            mix[:, start : start + len(part)] += np.outer((1 - pan, 1 + pan), level * part)
            start = 0

    for track in music.tracks:
        pattern = track.steps.replace(" ", "") or "."
        for number in range(steps):
            if (mark := pattern[number % len(pattern)]) == ".":
                continue
            chord = music.chords[number // _STEPS_A_BAR]
            octaves, place = divmod(0 if mark == "x" else int(mark), len(chord))
            notes = (
                chord if mark == "x" and track.sound in _TONES else [chord[place] + 12 * octaves]
            )
            wave = np.sum([sound(track.sound, note + 12 * track.octave) for note in notes], axis=0)
            at = number + 2 * music.swing * (number % 4 == 2)
            add(at, wave, track.level, track.pan)
            if track.sound in _ECHOING:
                add(at + 3, wave, track.level / 4, -0.6 if track.pan > 0 else 0.6)
    return mix


def _sound(name: str, note: int) -> _Wave:
    if name == "kick":
        time = _time(0.22)
        hertz = 50 + 70 * np.exp(-35 * time)
        return np.asarray(np.sin(2 * np.pi * np.cumsum(hertz) / SAMPLE_RATE) * _envelope(time))
    if name not in _TONES:
        time = _time(0.07 if name == "hat" else 0.16)
        noise = np.diff(np.random.default_rng(0).normal(size=len(time) + 1))
        duller = np.convolve(noise, np.hanning(24) / 1.5, "same")
        return np.asarray((noise if name == "hat" else duller) * _envelope(time))
    seconds, attack, overtones, damping = _TONES[name]
    time, pitch = _time(seconds), 440 * 2 ** ((note - 69) / 12)
    partials = [
        level * np.sin((number + 1) * 2 * np.pi * pitch * time) * np.exp(-damping * number * time)
        for number, level in enumerate(overtones)
        if level and (number == 0 or (number + 1) * pitch < SAMPLE_RATE / 2)
    ]
    return np.asarray(np.sum(partials, axis=0) * _envelope(time, attack))


def _time(seconds: float) -> _Wave:
    return np.arange(round(seconds * SAMPLE_RATE)) / SAMPLE_RATE


def _envelope(time: _Wave, attack: float = 0.005) -> _Wave:
    """Return a rise, and then a fall that ends in silence."""
    return np.asarray(np.minimum(time / attack, 1) * (1 - time / time[-1]) ** 3)
