"""What is known about a video file."""

from enum import StrEnum
from typing import NamedTuple

MAX_VIDEO_BYTES = 1024**3


class Check(StrEnum):
    DURATION = "duration"
    ASPECT_RATIO = "aspect_ratio"
    BLACK = "black"
    FROZEN = "frozen"


class VideoFacts(NamedTuple):
    """Measured from a file in which every packet was present."""

    sha256: str
    size: int
    seconds: float
    width: int
    height: int
