"""The sound of a finished video."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import chain, repeat
from pathlib import Path

import av
import numpy as np

from video_queue.media.decoding import open_video
from video_queue.media.encoding import SAMPLE_RATE

_SILENCE = np.zeros((2, 4096), np.float32)


def encode_sound(
    clip: Path, seconds: float, track: av.AudioStream
) -> Iterator["av.Packet[av.AudioStream]"]:
    """The clip's own sound, cut or padded with silence to `seconds`."""
    position, end = 0, round(seconds * SAMPLE_RATE)
    for samples in chain(_read_samples(clip), repeat(_SILENCE)):
        if position == end:
            break
        frame = av.AudioFrame.from_ndarray(samples[:, : end - position].copy(), "fltp", "stereo")
        frame.sample_rate, frame.time_base = SAMPLE_RATE, Fraction(1, SAMPLE_RATE)
        frame.pts = position
        position += frame.samples
        yield from track.encode(frame)
    yield from track.encode()


def _read_samples(clip: Path) -> Iterator[np.ndarray]:
    resampler = av.AudioResampler("fltp", "stereo", SAMPLE_RATE)
    with open_video(clip) as container:
        if container.streams.audio:
            for frame in chain(container.decode(container.streams.audio[0]), [None]):
                yield from (part.to_ndarray() for part in resampler.resample(frame))
