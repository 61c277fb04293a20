"""Where a scene's text and pictures go. Each has an area of its own.

Lengths that are named here are in points, of which the frame's short side has 720.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image

from video_queue.media.ads.footage import Clip, Footage
from video_queue.media.ads.typesetting import BUTTON_HEIGHT, GAP, Column
from video_queue.media.framing.boxes import Box, Side
from video_queue.media.framing.placement import Placement, covering, in_window, on_own_ground
from video_queue.model.media import Size, is_near_shape

POINTS = 720
# How far below its place text starts, as it moves in.
RISE = 18

# From this ratio of long side to short, a frame is tall or wide.
_ELONGATED = 1.4
# The part of a 1080x1920 frame that Reels, Shorts and TikTok all leave clear, in either direction
# of writing, as shares of the frame.
_CLEAR_OF_FEEDS = Box(192 / 1080, 288 / 1920, 888 / 1080, 840 / 1920)
# Below that part, down to 65% of the height, only this much of the width is clear.
_CLEAR_LOWER_DOWN = 480 / 1080
_MARGIN = 36
_CORNER_RADIUS = 22
# Text takes its height in such steps, so that most locales share one scaled picture.
_STEP = 24
# A picture on its own ground is preferred unless a window would show it this much larger.
_WINDOW_GAIN = 1.2
# In a square frame, text moves beside the picture if that makes the picture this much larger.
# The more parts the text has, the better it looks in a column.
_BESIDE_GAIN = 1.25
_BESIDE_GAIN_OF_OFFER = 1.05

Parts = dict[str, Image.Image]


class Layout(NamedTuple):
    """In pixels."""

    # The text's parts and the logo, and the top left corner of each.
    parts: Parts
    corners: dict[str, tuple[int, int]]
    # One for each of the scene's pictures.
    placements: list[Placement]


class _Areas(NamedTuple):
    # Where the text is, if there is any.
    text_side: Side | None
    # All that is left for the picture, up to the frame's edges; and the part for its subject.
    panel: Box
    subject: Box


class Shot(NamedTuple):
    footage: Footage
    # Whether the text may stand on the picture's own ground, where that is plain.
    may_share_ground: bool


def lay_out(
    size: Size, shots: Sequence[Shot], typeset: Callable[[Column], Parts], right_to_left: bool
) -> Layout:
    arranger = _Arranger(size, shots, typeset)
    if size[0] / size[1] >= _ELONGATED:
        return arranger.beside(right_to_left)
    above = arranger.above()
    is_tall = size[1] / size[0] >= _ELONGATED
    if is_tall or not above.parts or any(shot.footage.focus for shot in shots):
        return above
    beside = arranger.beside(right_to_left)
    gain = min(
        new.whole.width / old.whole.width
        for new, old in zip(beside.placements, above.placements, strict=True)
    )
    return (
        beside
        if gain >= (_BESIDE_GAIN_OF_OFFER if "cta" in above.parts else _BESIDE_GAIN)
        else above
    )


class _Arranger:
    def __init__(
        self, size: Size, shots: Sequence[Shot], typeset: Callable[[Column], Parts]
    ) -> None:
        self._frame = Box.of(size)
        self._shots = shots
        self._typeset = typeset
        self._point = min(size) / POINTS
        self._margin = _MARGIN * self._point

    def above(self) -> Layout:
        frame, point, margin = self._frame, self._point, self._margin
        is_tall = frame.height / frame.width >= _ELONGATED
        if is_tall:
            zone = frame.part(_CLEAR_OF_FEEDS).grown(-2, -2)
        else:
            zone = Box(1.4 * margin, 0.9 * margin, frame.right - 1.4 * margin, 0.46 * frame.height)
        room = zone.height - RISE * point
        comfort, scale = (160, 1) if is_tall else (105, 0.86)
        button = frame.width * _CLEAR_LOWER_DOWN - 4 if is_tall else zone.width
        column = Column(zone.width / point, room / point, button / point, comfort, scale, True)
        parts = self._fitted(column)
        if not parts:
            return self._without_text()
        height = self._height(parts)
        room += height - self._height(_without(parts, "cta"))
        slot = min(room, math.ceil(height / (_STEP * point)) * _STEP * point)
        top = zone.top + slot + 1.15 * margin
        panel = Box(0, top, frame.right, frame.bottom).snapped()
        # A feed's caption and buttons cover the foot of a tall frame.
        area = Box(margin, top, frame.right - margin, frame.bottom - margin * (2 if is_tall else 1))
        placements = self._place(_Areas(Side.TOP, panel, area))

        # Text and pictures that leave height unused close up, a little above the middle.
        spare = min(self._spare_height(each, area) for each in placements)
        lower = min(spare * (0.3 if is_tall else 0.5), room - slot)
        if spare > 2:
            area = area._replace(top=top + lower, bottom=area.bottom - spare + lower)
            placements = self._place(_Areas(Side.TOP, panel, area))
        corners = self._stacked(parts, zone.top + lower + (slot - height) / 2, zone, align=0.5)
        return Layout(parts, corners, placements)

    def beside(self, right_to_left: bool) -> Layout:
        frame, point, margin = self._frame, self._point, self._margin
        is_wide = frame.shape >= _ELONGATED
        edge, divide = (1.9 * margin, 0.42) if is_wide else (1.1 * margin, 0.48)
        panel = frame._replace(left=divide * frame.width).snapped()
        zone = Box(
            edge,
            2.2 * margin,
            panel.left - (1.2 if is_wide else 0.8) * margin,
            frame.bottom - 2.2 * margin,
        )
        area = Box(panel.left, margin, frame.right - margin, frame.bottom - margin)
        if right_to_left:
            zone, panel, area = (_mirrored(box, frame) for box in (zone, panel, area))
        comfort, scale = (215, 1.06) if is_wide else (200, 0.86)
        width, height = zone.width / point, zone.height / point - BUTTON_HEIGHT
        parts = self._fitted(Column(width, height, width, comfort, scale, False))
        if not parts:
            return self._without_text()
        pile = _without(parts, "label")
        align = float(right_to_left)
        corners = self._stacked(pile, zone.center[1] - self._height(pile) / 2, zone, align)
        if label := parts.get("label"):
            top = frame.bottom - 0.7 * margin - label.height
            corners |= self._stacked({"label": label}, top, zone, align)
        side = Side.RIGHT if right_to_left else Side.LEFT
        return Layout(parts, corners, self._place(_Areas(side, panel, area)))

    def _without_text(self) -> Layout:
        area = self._frame.grown(-self._margin, -self._margin)
        return Layout({}, {}, self._place(_Areas(None, self._frame, area)))

    def _fitted(self, column: Column) -> Parts:
        """The parts, made smaller in the rare case that their ink outgrows the column."""
        parts, point = self._typeset(column), self._point
        if not (upper := _without(parts, "cta")):
            return parts
        ink = sum(part.height for part in upper.values())
        gaps = self._height(upper) - ink
        widest = max(part.width for part in parts.values())
        scale = min((column.height * point - gaps) / ink, (column.width * point + 2) / widest)
        if scale >= 1:
            return parts
        return {
            name: part.resize([max(1, int(side * scale)) for side in part.size])
            for name, part in parts.items()
        }

    def _height(self, parts: Parts) -> float:
        gap = GAP * self._point
        return sum(part.height + gap for part in parts.values()) - gap

    def _stacked(
        self, parts: Parts, top: float, zone: Box, align: float
    ) -> dict[str, tuple[int, int]]:
        corners = {}
        for name, part in parts.items():
            corners[name] = round(zone.left + (zone.width - part.width) * align), round(top)
            top += part.height + GAP * self._point
        return corners

    def _spare_height(self, placement: Placement, area: Box) -> float:
        is_free = placement.corner_radius or (
            placement.canvas == self._frame and placement.target.bottom < self._frame.bottom
        )
        return max(0, area.height - placement.subject.height) if is_free else 0

    def _place(self, areas: _Areas) -> list[Placement]:
        return [self._place_one(shot, areas) for shot in self._shots]

    def _place_one(self, shot: Shot, areas: _Areas) -> Placement:
        """On its own ground all over the frame; else in the panel; else in a window."""
        picture, (side, panel, area) = shot.footage.picture, areas
        if shot.footage.focus:
            return covering(picture, panel, shot.footage.focus)
        # With no text, a clip keeps the model's framing, but a packshot is still enlarged.
        is_as_framed = isinstance(shot.footage, Clip) or len(picture.cut) > 2
        if side is None and is_as_framed and is_near_shape(Box.of(picture.size).shape, panel.shape):
            return covering(picture, panel)
        window = in_window(picture, area, round(_CORNER_RADIUS * self._point))
        inside = area.clipped(panel.grown(-self._margin, -self._margin))
        for placement in (
            on_own_ground(picture, self._frame, area, side) if shot.may_share_ground else None,
            on_own_ground(picture, panel, inside),
        ):
            if (
                placement
                and placement.whole.width * _WINDOW_GAIN >= window.whole.width
                # A picture that is held to an edge may leave its subject low, or to one side.
                and -0.15 <= (placement.subject.center[1] - area.center[1]) / area.height <= 0.22
                and abs(placement.subject.center[0] - area.center[0]) <= 0.15 * area.width
            ):
                return placement
        return window


def _without(parts: Parts, name: str) -> Parts:
    return {other: part for other, part in parts.items() if other != name}


def _mirrored(box: Box, frame: Box) -> Box:
    return Box(frame.right - box.right, box.top, frame.right - box.left, box.bottom)
