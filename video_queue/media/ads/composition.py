"""A scene's frames: its ground, its pictures, and its text as it moves in."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import av
import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageOps

from video_queue.media import encoding
from video_queue.media.ads.footage import Footage
from video_queue.media.ads.layout import POINTS, RISE, Parts, Shot, lay_out
from video_queue.media.ads.storyboard import Scene
from video_queue.media.ads.typesetting import GAP, Column, Typesetter, colored, is_right_to_left
from video_queue.media.colors import choose_palette, logo_plate, rgb
from video_queue.media.encoding import Planes
from video_queue.media.framing.boxes import Box
from video_queue.media.framing.grounds import draw_ground, draw_mask, rounded_mask
from video_queue.media.framing.placement import Placement
from video_queue.media.framing.subjects import Picture
from video_queue.model.media import Size
from video_queue.model.specs import SceneKind

_ENTRY_SECONDS = 0.5
# Between the entries of two parts.
_STAGGER_SECONDS = 0.08
# In points. Equal areas make a wide wordmark and a square emblem look equally large.
_LOGO_SIDE = 76
_LOGO_MOST = (200, 56)
_LABEL_HEIGHT = 30


class Backdrop(NamedTuple):
    """All of a frame but its text. Scenes that have the same share the work of drawing it."""

    size: Size
    ground: str
    placement: Placement


class Composition:
    """One scene, laid out. `ground` is the colour of what its pictures leave uncovered."""

    def __init__(
        self,
        scene: Scene,
        size: Size,
        footage: Sequence[Footage],
        ground: str,
        typesetter: Typesetter,
        logo: Image.Image | None,
    ) -> None:
        overlay, point = scene.overlay, min(size) / POINTS
        self._scene, self._point, self._frame = scene, point, Box.of(size)
        logo = logo and _sized_logo(logo, point)

        def typeset(column: Column) -> Parts:
            taken = (logo.height / point + GAP if logo else 0) + (
                _LABEL_HEIGHT + GAP if overlay.label and column.centered else 0
            )
            parts = typesetter.draw(overlay, column._replace(height=column.height - taken), point)
            first = {"label": parts.pop("label", None), "logo": logo}
            return {name: part for name, part in first.items() if part} | parts

        # An end card shows the brand's colour, if there is one.
        is_branded = scene.kind == SceneKind.END_CARD and overlay.background_color
        shots = [
            Shot(each, not is_branded and bool(choose_palette(overlay, _own_ground(each.picture))))
            for each in footage
        ]
        self.layout = lay_out(size, shots, typeset, is_right_to_left(overlay.locale))
        self.backdrops = [Backdrop(size, ground, each) for each in self.layout.placements]
        self._texts = [
            self._text_on(
                _own_ground(f.picture) if each.canvas == self._frame else rgb(ground)[None]
            )
            for f, each in zip(footage, self.layout.placements, strict=True)
        ]

    def is_moving(self, seconds: float) -> bool:
        return seconds <= _ENTRY_SECONDS + _STAGGER_SECONDS * (len(self.layout.parts) + 1)

    def frame(self, backdrop: Planes, shot: int, seconds: float) -> av.VideoFrame:
        frame = encoding.to_frame(backdrop)
        planes = encoding.from_frame(frame)
        delay = 0.0
        for name, layer in self._texts[shot].items():
            # A notice is there to be read at once, and stands still from scene to scene.
            if name == "label":
                layer.draw(planes, 0, 1)
                continue
            left = (1 - min(1, max(0, (seconds - delay) / _ENTRY_SECONDS))) ** 3
            layer.draw(
                planes, round(RISE * self._point * left), 1 if self._scene.is_first else 1 - left
            )
            delay += _STAGGER_SECONDS
        return frame

    def _text_on(self, ground: np.ndarray) -> dict[str, "_Layer"]:
        parts, corners, _ = self.layout
        palette = choose_palette(self._scene.overlay, ground) if parts else None
        layers = {}
        for name, part in parts.items():
            assert palette, "a ground is chosen for the text that stands on it"
            drawn = _plated(part, ground.mean(axis=0)) if name == "logo" else colored(part, palette)
            layers[name] = _Layer(drawn, corners[name])
        return layers


def draw_backdrops(
    footage: Footage, backdrops: Sequence[Backdrop], count: int, rate: int
) -> Iterator[tuple[bool, list[Planes]]]:
    """For each frame: whether the picture has changed, and each backdrop with it drawn in."""
    painters = [_painter(footage.picture, backdrop) for backdrop in backdrops]
    shown = None
    for pictures in footage.frames([each.placement for each in backdrops], count, rate):
        if has_changed := pictures is not shown:
            frames = [paint(picture) for paint, picture in zip(painters, pictures, strict=True)]
        shown = pictures
        yield has_changed, frames


def _painter(picture: Picture, backdrop: Backdrop) -> "partial[Planes]":
    placement = backdrop.placement
    ground = Image.new("RGB", backdrop.size, backdrop.ground)
    if not placement.corner_radius:
        ground.paste(draw_ground(picture, placement), placement.canvas.corner)
    mask = draw_mask(picture, placement)
    masks = None if mask.getextrema() == (255, 255) else encoding.mask_planes(mask)
    return partial(_paint, encoding.to_planes(ground), placement.target.corner, masks)


def _paint(ground: Planes, corner: tuple[int, int], mask: Planes | None, picture: Planes) -> Planes:
    frame = tuple(plane.copy() for plane in ground)
    encoding.paste(frame, picture, corner, mask)
    return frame


class _Layer:
    """A transparent picture, prepared for an even row and for an odd one."""

    def __init__(self, picture: Image.Image, corner: tuple[int, int]) -> None:
        self._left, self._top = corner[0] // 2 * 2, corner[1]
        self._variants: list[tuple[Planes, Planes]] = []
        for row in (0, 1):
            padded = Image.new("RGBA", (picture.width // 2 * 2 + 2, picture.height // 2 * 2 + 2))
            padded.paste(picture, (corner[0] % 2, row))
            # Reduced with its alpha, or the edges of letters would take colour from nothing.
            half = padded.reduce(2)
            luma, blue, red = encoding.to_yuv(padded)[0], *encoding.to_yuv(half)[1:]
            masks = padded.getchannel("A"), half.getchannel("A"), half.getchannel("A")
            self._variants.append(((luma, blue, red), masks))

    def draw(self, frame: Planes, lower: int, opacity: float) -> None:
        pairs, row = divmod(self._top + lower, 2)
        planes, masks = self._variants[row]
        if opacity < 1:
            levels = [round(level * opacity) for level in range(256)]
            masks = (masks[0].point(levels), *[masks[1].point(levels)] * 2)
        encoding.paste(frame, planes, (self._left, 2 * pairs), masks)


def _own_ground(picture: Picture) -> np.ndarray:
    """A sample of the RGB pixels that text on the picture's own ground might cover."""
    pixels = picture.colors[picture.plain] if picture.plain.any() else picture.colors[0]
    return np.asarray(np.percentile(pixels, (2, 50, 98), axis=0))


def _sized_logo(logo: Image.Image, point: float) -> Image.Image:
    shape = logo.width / logo.height
    height = min(_LOGO_SIDE / shape**0.5, _LOGO_MOST[0] / shape, _LOGO_MOST[1]) * point
    size = max(1, round(height * shape)), max(1, round(height))
    return logo.resize(size, Image.Resampling.LANCZOS)


def _plated(logo: Image.Image, ground: ArrayLike) -> Image.Image:
    """The logo, on a tile of its own size if it would not show on the ground."""
    radius = min(logo.size) // 5
    if plate := logo_plate(logo, ground):
        inner = ImageOps.contain(logo, Box.of(logo.size).grown(-radius, -radius).size)
        logo = Image.new("RGBA", logo.size, plate)
        logo.alpha_composite(
            inner, ((logo.width - inner.width) // 2, (logo.height - inner.height) // 2)
        )
    if logo.getchannel("A").getextrema() == (255, 255):
        logo = logo.copy()
        logo.putalpha(rounded_mask(logo.size, radius // 2))
    return logo
