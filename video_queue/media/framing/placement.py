"""Where a picture goes in a frame: on its own ground, continued, or whole in a window."""

from typing import NamedTuple

from video_queue.media.framing.boxes import AXES, WHOLE, Box, Side
from video_queue.media.framing.subjects import Picture

# A subject is enlarged until the picture's pixels are this many of the frame's.
_MOST_SCALE = 1.5
# A picture that must reach two opposite edges may lose this share of its subject to do so.
_SLACK = 0.02
# How far past its subject a picture fades into the ground, as a share of the subject's size.
_FEATHER = 0.1
# Between a subject and the edge of its window, as a share of the picture.
_WINDOW_MARGIN = 0.05
# As a multiple of the subject's. More bare wall would push a low subject out of sight.
_MOST_WINDOW_HEIGHT = 1.6


class Placement(NamedTuple):
    """Boxes are in the frame's pixels, but for `source`."""

    # All that the picture and its own ground cover.
    canvas: Box
    # Where the whole picture would lie, and where its subject does.
    whole: Box
    subject: Box
    # The part of the frame that is drawn from the picture.
    target: Box
    corner_radius: int = 0

    @property
    def source(self) -> Box:
        """The part of the picture that fills the target, in shares."""
        whole = self.whole
        inside = self.target.moved(-whole.left, -whole.top)
        return inside.scaled(1 / whole.width, 1 / whole.height).clipped(WHOLE)


def on_own_ground(
    picture: Picture, canvas: Box, area: Box, text_side: Side | None = None
) -> Placement | None:
    """The subject as large as fits in `area`, with its ground continued all over `canvas`.

    A side that is cut lies on the canvas's edge, or beyond it. None if that cannot be done.
    """
    if text_side in picture.cut:
        return None
    subject = picture.subject.scaled(*picture.size)
    reaches = {side for side in picture.cut if picture.subject[side] == WHOLE[side]}
    goal = Box(*(canvas[side] if side in reaches else area[side] for side in Side))
    fits = min(goal.width / subject.width, goal.height / subject.height)
    as_a_whole = min(canvas.width / picture.size[0], canvas.height / picture.size[1])
    covers = max(
        canvas.size[axis] / picture.size[axis] * picture.cut.issuperset(sides)
        for axis, sides in enumerate(AXES)
    )
    scale = max(min(fits, max(_MOST_SCALE, 1.2 * as_a_whole)), covers)

    corner = []
    for axis, (start, end) in enumerate(AXES):
        offset = goal.center[axis] - subject.center[axis] * scale
        if start in picture.cut:
            offset = min(offset, canvas[start])
        if end in picture.cut:
            offset = max(offset, canvas[end] - picture.size[axis] * scale)
        corner.append(offset)
    placement = placed(picture, canvas, Box.of(picture.size).scaled(scale, scale).moved(*corner))
    room = canvas.grown(canvas.width * _SLACK / 2, canvas.height * _SLACK / 2)
    if text_side is not None:
        room = Box(*(area.grown(1, 1)[side] if side is text_side else room[side] for side in Side))
    return placement if room.contains(placement.subject) else None


def placed(picture: Picture, canvas: Box, whole: Box) -> Placement:
    """The picture at `whole`, of which only the subject and a margin to fade over are drawn."""
    subject = whole.part(picture.subject)
    margin = _FEATHER * max(subject.width, subject.height)
    faded = subject.grown(margin, margin).clipped(whole)
    target = Box(*(whole[side] if side in picture.cut else faded[side] for side in Side))
    return Placement(canvas, whole, subject, target.clipped(canvas).snapped())


def in_window(picture: Picture, area: Box, corner_radius: int) -> Placement:
    """All of the subject, and as much of its ground as suits the area's shape."""
    bounds = Box.of(picture.size)
    needed = bounds.part(picture.subject.grown(_WINDOW_MARGIN, _WINDOW_MARGIN).clipped(WHOLE))
    ideal = bounds.fitting(area.shape)
    height = min(max(ideal.height, needed.height), needed.height * _MOST_WINDOW_HEIGHT)
    view = _around(needed, max(ideal.width, needed.width), height)
    window = area.fitting(view.shape).snapped()
    return _showing(view.pushed_into(bounds), bounds, window)._replace(corner_radius=corner_radius)


def covering(picture: Picture, canvas: Box, focus: Box = WHOLE) -> Placement:
    """The canvas filled with the picture, showing `focus` or as much of it as its shape allows."""
    bounds = Box.of(picture.size)
    wanted = bounds.part(focus)
    width = min(max(wanted.width, wanted.height * canvas.shape), bounds.fitting(canvas.shape).width)
    view = _around(wanted, width, width / canvas.shape)
    # What a narrow picture cannot show is taken from the bottom, where no face is.
    view = view.moved(0, min(0, wanted.top - view.top) if focus != WHOLE else 0)
    return _showing(view.pushed_into(bounds), bounds, canvas)


def _around(middle: Box, width: float, height: float) -> Box:
    return Box(*middle.center, *middle.center).grown(width / 2, height / 2)


def _showing(view: Box, bounds: Box, canvas: Box) -> Placement:
    """The canvas filled with that view of a picture."""
    scale = canvas.width / view.width, canvas.height / view.height
    whole = bounds.moved(-view.left, -view.top).scaled(*scale).moved(*canvas.corner)
    return Placement(canvas, whole, canvas, canvas)
