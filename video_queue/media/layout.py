"""Where the parts of an overlay go, for each shape of frame.

Lengths are in points, of which the frame's short side has 720.
"""

import math
from typing import Literal, NamedTuple

from video_queue.media.stills import ELONGATED
from video_queue.model.specs import Overlay

SHORT_SIDE_POINTS = 720

Edge = Literal["top", "bottom", "left", "right"]

# The shares of a vertical frame that Reels and TikTok cover with their own controls.
_FEED_TOP = 0.14
_FEED_BOTTOM = 0.35
_FEED_SIDE = 0.06

_MARGIN = 48
_LABEL_HEIGHT = 32
_LONG_COPY = 220


class Zone(NamedTuple):
    """A rectangle that one design of `overlay.typ` stays inside."""

    design: Literal["banner", "column", "header", "footer", "label"]
    left: float
    top: float
    width: float
    height: float
    # The side of the frame from which a shade may reach under the text.
    edge: Edge | None


def plan_zones(overlay: Overlay, size: tuple[int, int], right_to_left: bool) -> list[Zone]:
    """The zones that have something to show. They keep clear of a centred product."""
    width, height = (side * SHORT_SIDE_POINTS / min(size) for side in size)
    if height / width >= ELONGATED:
        zones = _tall(width, height)
    elif width / height >= ELONGATED:
        zones = _wide(width, height, len(overlay.caption or "") > _LONG_COPY, right_to_left)
    else:
        zones = _square(width, height)
    header = overlay.headline or overlay.logo_sha256
    footer = overlay.caption or overlay.price
    shown = {"header": header, "footer": footer, "label": overlay.label}
    return [zone for zone in zones if shown.get(zone.design, header or footer)]


def _tall(width: float, height: float) -> list[Zone]:
    side, top = width * _FEED_SIDE, math.ceil(height * _FEED_TOP)
    label_top = height * (1 - _FEED_BOTTOM) - _LABEL_HEIGHT
    return [
        Zone("banner", 1.5 * side, top, width - 3 * side, label_top - top - 16, "top"),
        Zone("label", side, label_top, width - 2 * side, _LABEL_HEIGHT, None),
    ]


def _wide(width: float, height: float, long_copy: bool, right_to_left: bool) -> list[Zone]:
    margin = 64
    column = width * (0.38 if long_copy else 0.32) - margin
    left = width - margin - column if right_to_left else margin
    edge: Edge = "right" if right_to_left else "left"
    return [
        Zone("column", left, margin, column, height - 2 * margin, edge),
        Zone("label", margin, height - 20 - _LABEL_HEIGHT, width - 2 * margin, _LABEL_HEIGHT, None),
    ]


def _square(width: float, height: float) -> list[Zone]:
    inner = width - 2 * _MARGIN
    label_top = height - 12 - _LABEL_HEIGHT
    footer = height * 0.42
    return [
        Zone("header", _MARGIN, _MARGIN - 8, inner, height * 0.3, "top"),
        Zone("footer", _MARGIN, label_top - 6 - footer, inner, footer, "bottom"),
        Zone("label", _MARGIN, label_top, inner, _LABEL_HEIGHT, None),
    ]
