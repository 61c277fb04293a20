"""The product check, which tells whether generated footage still shows the product of its photo.

`locating` finds the product in the photo, and `tracking` follows it from frame to frame.
`differences` measures each frame against the photo, and `judging` turns that into a risk.
"""

import logging
from pathlib import Path

from video_queue.media.errors import MediaError
from video_queue.media.product_check.footage import read_moments, read_picture
from video_queue.media.product_check.judging import judge
from video_queue.model.product_check import Comparison, Result

__all__ = ["Comparison", "Result", "check_product"]

_UNKNOWN_RISK = 0.5

log = logging.getLogger(__name__)


def check_product(photo: bytes, footage: Path) -> Comparison:
    """Compare an MP4 clip, or a still, with a product's photo. Any failure gives `doubtful`."""
    try:
        picture = read_picture(photo)
    except Exception as error:
        return _not_judged("The photo could not be read", error)
    try:
        return judge(picture, read_moments(footage))
    except Exception as error:
        return _not_judged("The footage could not be judged", error)


def _not_judged(what: str, error: Exception) -> Comparison:
    if isinstance(error, MediaError):
        cause = str(error)
    else:
        log.warning("%s.", what, exc_info=error)
        cause = f"The check failed with {type(error).__name__}."
    return Comparison(_UNKNOWN_RISK, Result.DOUBTFUL, None, f"{what}. {cause}")
