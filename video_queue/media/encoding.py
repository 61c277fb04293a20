"""Writing H.264 and AAC in MP4 files that every player and sales channel takes."""

from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path
from typing import Final

import av
import numpy as np
from av.container import OutputContainer
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc
from numpy.typing import NDArray
from PIL import Image

VIDEO_CODEC: Final = "libx264"
VIDEO_PRESET = "veryfast"
PIXEL_FORMAT = "yuv420p"
# Several videos are encoded at once, so threads for every core would only cost memory.
ENCODER_THREADS = 3
AUDIO_CODEC: Final = "aac"
AUDIO_BIT_RATE = 128_000
SAMPLE_RATE = 48_000
CONTAINER_OPTIONS = {"movflags": "+faststart"}

# Full-range RGB to limited-range BT.709 Y, Cb and Cr.
_TO_YUV = (
    *(0.1826, 0.6142, 0.0620, 16),
    *(-0.1006, -0.3386, 0.4392, 128),
    *(0.4392, -0.3989, -0.0403, 128),
)


def video_options(size: tuple[int, int]) -> dict[str, str]:
    """The encoder's settings for a finished video, by FFmpeg's names."""
    # A constant bit rate, or calm footage would fall under the least that TikTok and Amazon take.
    bit_rate = max(2_000_000, size[0] * size[1] * 5 // 2)
    return {
        "preset": VIDEO_PRESET,
        "b": str(bit_rate),
        "maxrate": str(bit_rate),
        "bufsize": str(2 * bit_rate),
        # Any finer costs time and shows nothing.
        "qmin": "16",
        "x264-params": "filler=1",
    }


def create_video(path: Path) -> OutputContainer:
    return av.open(f"file:{path}", "w", format="mp4", container_options=dict(CONTAINER_OPTIONS))


def add_video_track(
    container: OutputContainer, size: tuple[int, int], rate: Fraction, options: Mapping[str, str]
) -> av.VideoStream:
    track = container.add_stream(VIDEO_CODEC, rate, dict(options))
    track.width, track.height = size
    track.pix_fmt = PIXEL_FORMAT
    codec = track.codec_context
    # PyAV's default cuts each frame into slices, which is slower and compresses worse.
    codec.thread_type = "FRAME"
    codec.thread_count = ENCODER_THREADS
    codec.colorspace = Colorspace.ITU709
    codec.color_primaries = ColorPrimaries.BT709
    codec.color_trc = ColorTrc.BT709
    codec.color_range = ColorRange.MPEG
    return track


def add_audio_track(container: OutputContainer) -> av.AudioStream:
    return container.add_stream(AUDIO_CODEC, SAMPLE_RATE, layout="stereo", bit_rate=AUDIO_BIT_RATE)


def to_planes(image: Image.Image) -> tuple[Image.Image, ...]:
    """An RGB picture as the three planes of a frame."""
    luma, blue, red = image.convert("RGB", _TO_YUV).split()
    return luma, blue.reduce(2), red.reduce(2)


def to_frame(samples: NDArray[np.uint8], width: int) -> av.VideoFrame:
    """A frame from the samples of its three planes, laid end to end."""
    return av.VideoFrame.from_numpy_buffer(samples.reshape(-1, width), PIXEL_FORMAT)
