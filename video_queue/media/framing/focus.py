"""Which part of a photo a closer view shows."""

import numpy as np
from numpy.typing import NDArray

from video_queue.media.framing.boxes import Box, Side
from video_queue.media.framing.subjects import Picture

# The share of the subject's width and height that is shown, and the fewest pixels across it.
_SHARE = 0.66
_LEAST_PIXELS = 520
# Room past the end of the subject, as a share of its height.
_HEADROOM = 0.06
# A subject of this shape or narrower may be shown by its top or its bottom.
_TALL = 0.85


def choose_focus(picture: Picture) -> Box:
    """In shares of the picture. It may reach past the picture's edges."""
    subject = picture.subject
    shown = Box.of(picture.size).part(subject)
    trim = (min(0.85, max(_SHARE, _LEAST_PIXELS / max(*shown.size, 1))) - 1) / 2
    middle = subject.grown(subject.width * trim, subject.height * trim)
    rows, columns = picture.plain.shape
    across, down = np.meshgrid(np.linspace(0, 1, columns), np.linspace(0, 1, rows))

    if picture.cut.issuperset({Side.LEFT, Side.RIGHT}) and subject.width > 0.9:
        # In a scene, the product is taken to be what differs most in colour, near the middle.
        difference = picture.colors - np.median(picture.colors, axis=(0, 1))
        weights = (np.ptp(difference, axis=2) + np.abs(difference).max(axis=2) / 2 + 1) ** 4
        weights = weights * np.exp(-12 * ((across - 0.5) ** 2 + (down - 0.5) ** 2))
        x, y = (float(np.average(axis, weights=weights)) for axis in (across, down))
        return middle.moved(x - middle.center[0], y - middle.center[1])

    detail = np.minimum(np.hypot(*np.gradient(picture.colors.mean(axis=2))), 30) ** 2 + 1e-6

    def detail_in(view: Box) -> NDArray[np.float64]:
        return np.asarray(detail * ((view.top <= down) & (down <= view.bottom)))

    reach = middle.top - subject.top + _HEADROOM * subject.height
    top, bottom = middle.moved(0, -reach), middle.moved(0, reach)
    # What runs off the bottom is often a person, whose head must stay whole.
    is_standing = subject.bottom == 1 and subject.top > 0
    is_tall = shown.shape < _TALL
    views = [top] if is_standing else [top, middle, bottom] if is_tall else [middle]
    best = max(views, key=lambda view: detail_in(view).sum())
    weights = detail_in(best) + 1e-9
    return best.moved(float(np.average(across, weights=weights)) - best.center[0], 0)
