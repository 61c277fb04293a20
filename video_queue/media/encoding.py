"""Writing H.264 in MP4 files that every player and sales channel takes."""

from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path

import av
from av.container import OutputContainer
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc
from av.video.stream import VideoStream

VIDEO_CODEC = "libx264"
PIXEL_FORMAT = "yuv420p"
CONTAINER_OPTIONS = {"movflags": "+faststart"}


def create_video(path: Path) -> OutputContainer:
    return av.open(f"file:{path}", "w", format="mp4", container_options=CONTAINER_OPTIONS)


def add_video_track(
    container: OutputContainer, size: tuple[int, int], rate: Fraction, options: Mapping[str, str]
) -> VideoStream:
    track = container.add_stream("libx264", rate, dict(options))
    track.width, track.height = size
    track.pix_fmt = PIXEL_FORMAT
    codec = track.codec_context
    # PyAV's default cuts each frame into slices, which is slower and compresses worse.
    codec.thread_type = "FRAME"
    codec.colorspace = Colorspace.ITU709
    codec.color_primaries = ColorPrimaries.BT709
    codec.color_trc = ColorTrc.BT709
    codec.color_range = ColorRange.MPEG
    return track
