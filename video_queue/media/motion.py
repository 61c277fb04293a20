"""Pan-and-zoom footage made from a product photo."""

import random
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple, Self

import av
import numpy as np
from PIL import Image, ImageChops, ImageFilter

from video_queue.media.encoding import add_video_track, create_video, to_frame, to_planes
from video_queue.media.images import read_photo
from video_queue.media.stills import Size, extend_background, fit_photo, frame_size

FRAME_RATE = 24

_ENCODER_OPTIONS = {"preset": "superfast", "crf": "19"}
# The closest view, as a share of the widest.
_CLOSE = 0.86
_CLEARANCE = 0.02


class View(NamedTuple):
    """A rectangle, in shares of the scene's width and height."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def extent(self) -> float:
        return max(self.right - self.left, self.bottom - self.top)

    def towards(self, other: Self, share: float) -> "View":
        return View(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def pixels(self, size: Size) -> tuple[float, float, float, float]:
        width, height = size
        return self.left * width, self.top * height, self.right * width, self.bottom * height


def render_motion(image: bytes, ratio: str, seconds: int, seed: str, destination: Path) -> None:
    """Write a silent H.264 MP4 in which the camera moves in on the product, or away from it."""
    size = frame_size(ratio)
    scene = _set_scene(image, (round(size[0] / _CLOSE), round(size[1] / _CLOSE)))
    start, end = _choose_move(_find_subject(scene), random.Random(seed))
    planes = to_planes(_light(scene))
    count = seconds * FRAME_RATE
    with create_video(destination) as container:
        track = add_video_track(container, size, Fraction(FRAME_RATE), _ENCODER_OPTIONS)
        for number in range(count):
            frame = _shoot(planes, start.towards(end, _ease(number / (count - 1))), size)
            frame.pts = number
            container.mux(track.encode(frame))
        container.mux(track.encode())


def _set_scene(image: bytes, size: Size) -> Image.Image:
    """The photo at the video's ratio, with room added if the product all but fills it."""
    scene = fit_photo(read_photo(image, max(size)), size)
    room = _find_subject(scene).extent / _CLOSE
    if room <= 1:
        return scene
    wider = extend_background(scene, (round(size[0] * room), round(size[1] * room)))
    return wider or scene


def _find_subject(scene: Image.Image) -> View:
    """The rectangle around everything that is not smooth background."""
    small = scene.reduce(4)
    detail = np.asarray(ImageChops.difference(small, small.filter(ImageFilter.BoxBlur(3))))
    box = Image.fromarray(detail.max(axis=2) > 3).getbbox()
    if box is None:
        return View(0.5, 0.5, 0.5, 0.5)
    return View(
        max(0, box[0] / small.width - _CLEARANCE),
        max(0, box[1] / small.height - _CLEARANCE),
        min(1, box[2] / small.width + _CLEARANCE),
        min(1, box[3] / small.height + _CLEARANCE),
    )


def _choose_move(subject: View, dice: random.Random) -> tuple[View, View]:
    # A photo with detail up to its edges gets a gentler zoom, which trims 4% from each.
    side = min(max(_CLOSE, subject.extent), 0.92)

    def place(low: float, high: float, drift: float) -> float:
        wanted = (1 - side) / 2 + dice.uniform(-drift, drift)
        fits = high - low <= side
        start = min(max(wanted, high - side), low) if fits else (low + high - side) / 2
        return min(max(start, 0), 1 - side)

    left = place(subject.left, subject.right, drift=0.04)
    top = place(subject.top, subject.bottom, drift=0.015)
    wide, close = View(0, 0, 1, 1), View(left, top, min(1, left + side), min(1, top + side))
    return (wide, close) if dice.random() < 0.5 else (close, wide)


def _light(scene: Image.Image) -> Image.Image:
    """Let the light fall off in the corners, so that the move shows on a plain ground too."""
    across, down = np.meshgrid(*(np.linspace(-1, 1, side) ** 2 for side in scene.size), sparse=True)
    shade = Image.fromarray((4 * (across + down) ** 3).astype(np.uint8))
    return ImageChops.subtract(scene, shade.convert("RGB"))


def _ease(time: float) -> float:
    """Slower at both ends but never at rest, since a feed shows the first second most."""
    return (time + time * time * (3 - 2 * time)) / 2


def _shoot(planes: tuple[Image.Image, ...], view: View, size: Size) -> av.VideoFrame:
    # Pillow samples a fractional box exactly; FFmpeg's zoompan rounds it, and so judders.
    half = (size[0] // 2, size[1] // 2)
    data = b"".join(
        plane.resize(target, Image.Resampling.BILINEAR, view.pixels(plane.size)).tobytes()
        for plane, target in zip(planes, (size, half, half), strict=True)
    )
    return to_frame(np.frombuffer(data, np.uint8), size[0])
