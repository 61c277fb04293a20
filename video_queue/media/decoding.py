"""Reading video files that came from outside."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import av
from av.container import InputContainer

from video_queue.media.errors import MediaError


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
            yield container
    except OSError:
        # A full disk or a missing file is no fault of the video.
        raise
    except av.FFmpegError as error:
        raise MediaError(f"The video is damaged: {error.strerror}.") from error
