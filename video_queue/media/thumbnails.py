"""Small JPEGs of photos and videos, for pages and for Dagster's metadata."""

import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from video_queue.media.decoding import Scaler, decode_frames, open_video, read_frames, time_of
from video_queue.media.images import read_photo, to_jpeg
from video_queue.media.probe import verify_video

MAX_SHEET_VIDEOS = 12

_QUALITY = 82
_SHEET_COLUMNS = 4
_CELL = 200
_GAP = 8


def thumbnail(image: bytes, side: int) -> bytes:
    """A product photo, no larger than `side` either way."""
    return to_jpeg(read_photo(image, side), _QUALITY)


def contact_sheet(videos: Sequence[Path]) -> bytes:
    """A grid with a frame from each of the first `MAX_SHEET_VIDEOS` videos."""
    frames = [_early_frame(video, _CELL) for video in videos[:MAX_SHEET_VIDEOS]]
    return _grid(frames, _SHEET_COLUMNS)


def storyboard(video: Path, moments: Sequence[float]) -> bytes:
    """The frames at these times, in seconds and in order, side by side."""
    frames: list[Image.Image] = []
    with open_video(video) as container:
        codec = container.streams.video[0].codec_context
        scaler = Scaler(container, (codec.width, codec.height), "rgb24")
        for frame in decode_frames(container):
            if len(frames) < len(moments) and time_of(frame) >= moments[len(frames)]:
                frames.append(Image.fromarray(scaler(frame).to_ndarray()))
    return _grid(frames, len(frames))


def _grid(frames: Sequence[Image.Image], most_columns: int) -> bytes:
    columns, rows = min(len(frames), most_columns), math.ceil(len(frames) / most_columns)
    width = max((frame.width for frame in frames), default=0) + _GAP
    height = max((frame.height for frame in frames), default=0) + _GAP
    sheet = Image.new("RGB", (columns * width + _GAP, rows * height + _GAP), "#e9eaee")
    for number, frame in enumerate(frames):
        row, column = divmod(number, columns)
        left = column * width + (width + _GAP - frame.width) // 2
        sheet.paste(frame, (left, row * height + (height + _GAP - frame.height) // 2))
    return to_jpeg(sheet, _QUALITY)


def _early_frame(video: Path, side: int) -> Image.Image:
    facts = verify_video(video)
    scale = min(1, side / max(facts.width, facts.height))
    size = (max(1, round(facts.width * scale)), max(1, round(facts.height * scale)))
    with open_video(video) as container:
        for frame in read_frames(container, size, "rgb24", rough=True):
            # Some clips fade in.
            if time_of(frame) >= 0.4:
                break
    return Image.fromarray(frame.to_ndarray())
