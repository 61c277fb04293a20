"""The compositor, which moves a shot's layers and draws its frames. It knows no theme."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import av
import numpy as np

from video_queue.media.ads.animation import Animation
from video_queue.media.ads.sprites import Planes, Sprite, planes_of
from video_queue.media.encoding import PIXEL_FORMAT
from video_queue.media.framing.boxes import Box
from video_queue.model.media import Size


class Layer(NamedTuple):
    name: str
    # Its picture in each frame. While that stays the same, so does the object.
    sprites: Iterator[Sprite]
    animation: Animation
    # The point of the frame about which it is scaled and turned.
    pivot: tuple[float, float]


def draw_frames(
    layers: Sequence[Layer], size: Size, count: int, rate: int
) -> Iterator[av.VideoFrame]:
    """Yield the frames of a shot. The first layer is the lowest, and must fill the frame."""
    bounds = Box.of(size)
    sources: list[Sprite | None] = [None] * len(layers)
    posed = sources.copy()
    poses: list[object] = list(sources)
    # The lowest layers seldom change, so they are kept drawn.
    base, in_base = planes_of(av.VideoFrame(*size, PIXEL_FORMAT)), 0
    for number in range(count):
        lowest_change = len(layers)
        for at, layer in enumerate(layers):
            sprite, pose = next(layer.sprites), layer.animation.pose(number / rate)
            if sprite is not sources[at] or pose != poses[at]:
                sources[at], poses[at] = sprite, pose
                posed[at] = sprite.posed(pose, layer.pivot, bounds)
                lowest_change = min(lowest_change, at)
        if lowest_change < len(layers):
            _draw(posed[in_base if in_base <= lowest_change else 0 : lowest_change], base)
            in_base = lowest_change
            frame = av.VideoFrame(*size, PIXEL_FORMAT)
            planes = planes_of(frame)
            for plane, kept in zip(planes, base, strict=True):
                np.copyto(plane, kept)
            _draw(posed[in_base:], planes)
        yield frame


def _draw(sprites: Sequence[Sprite | None], planes: Planes) -> None:
    for sprite in filter(None, sprites):
        sprite.draw_on(planes)
