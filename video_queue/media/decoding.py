"""Reading video files that came from outside."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import av
from av.container import InputContainer
from av.filter import Graph
from av.video.reformatter import Colorspace

from video_queue.media.errors import MediaError

MAX_VIDEO_PIXELS = 4096 * 4096

_FAULTS_OF_THE_MACHINE = (errno.ENOENT, errno.EACCES, errno.ENOSPC, errno.EDQUOT, errno.EMFILE)
_UNTAGGED = 2
_TURNS: dict[int, list[tuple[str, str | None]]] = {
    90: [("transpose", "cclock")],
    180: [("hflip", None), ("vflip", None)],
    270: [("transpose", "clock")],
}


@contextmanager
def open_video(path: Path) -> Iterator[InputContainer]:
    """Open an MP4 that has a video track. FFmpeg's errors inside the block become `MediaError`."""
    try:
        with av.open(
            f"file:{path}",
            # Left to guess the format, FFmpeg would follow a playlist to other files and URLs.
            format="mp4",
            # The index says all that we need, so skip the trial decode, which is most of the cost.
            container_options={"codec_whitelist": "none", "probesize": "32"},
            metadata_errors="replace",
        ) as container:
            if not container.streams.video:
                raise MediaError("The file has no video track.")
            if container.streams.video[0].codec_context is None:
                raise MediaError("The video is in a format that cannot be decoded.")
            yield container
    except av.FFmpegError as error:
        if error.errno in _FAULTS_OF_THE_MACHINE:
            raise
        raise MediaError(f"The video is damaged: {error.strerror}.") from error


def read_frames(
    container: InputContainer, size: tuple[int, int], pixel_format: str, *, rough: bool = False
) -> Iterator[av.VideoFrame]:
    """The frames as a player shows them, trimmed to the shape of `size` and scaled to it.

    `rough` is for measuring: it skips frames and some of the decoder's work.
    """
    track = container.streams.video[0]
    track.codec_context.options = {"max_pixels": str(MAX_VIDEO_PIXELS)}
    if rough:
        track.codec_context.options |= {"skip_frame": "noref", "skip_loop_filter": "all"}
    graph = None
    for frame in container.decode(track):
        if frame.colorspace == _UNTAGGED:
            # Players take untagged HD footage for BT.709, but FFmpeg would take it for BT.601.
            frame.colorspace = Colorspace.ITU709
        graph = graph or _fitting_graph(track, frame, size, pixel_format)
        graph.vpush(frame)
        yield graph.vpull()
    if graph is None:
        raise MediaError("The video has no frames.")


def _fitting_graph(
    track: av.VideoStream, first: av.VideoFrame, size: tuple[int, int], pixel_format: str
) -> Graph:
    width, height = size
    scaler = "area" if width < first.width / 2 else "bicubic"
    color_range = "tv" if pixel_format.startswith("yuv") else "pc"
    steps = [
        (
            "buffer",
            f"video_size={first.width}x{first.height}:pix_fmt={first.format.name}"
            f":time_base={track.time_base}:pixel_aspect={track.sample_aspect_ratio or 1}"
            f":colorspace={first.colorspace}:range={first.color_range}",
        ),
        *_TURNS.get(first.rotation % 360, []),
        ("crop", f"w='min(iw,ih*{width}/{height}/sar)':h='min(ih,iw*sar*{height}/{width})'"),
        (
            "scale",
            f"{width}:{height}:flags={scaler}:out_color_matrix=bt709:out_range={color_range}",
        ),
        ("format", pixel_format),
        ("buffersink", None),
    ]
    graph = Graph()
    graph.threads = 1
    graph.link_nodes(*(graph.add(name, arguments) for name, arguments in steps)).configure()
    return graph
