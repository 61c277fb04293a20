"""The moving pictures of a scene: the clip, a photo, or a closer view of one."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, islice, repeat
from pathlib import Path
from typing import Protocol

import av
import numpy as np
from more_itertools import mark_ends, repeat_last
from PIL import Image

from video_queue.media import encoding
from video_queue.media.decoding import Scaler, decode_frames, open_video, refuse_hdr, time_of
from video_queue.media.encoding import Planes
from video_queue.media.framing.boxes import WHOLE, Box, Side
from video_queue.media.framing.focus import choose_focus
from video_queue.media.framing.grounds import draw_photo
from video_queue.media.framing.placement import Placement, placed
from video_queue.media.framing.subjects import Picture, analyze, analyze_photo, small_size
from video_queue.media.motion import Move, close_view, shoot
from video_queue.model.media import VideoFacts

_SAMPLE_SECONDS = 0.08
# Ground that is added around a photo's subject, as a share of it, for the camera to move in.
_ROOM = 0.12
# An end card's photo draws back from this share of itself, and then stands still.
_SETTLE_FROM = 0.965
_SETTLE_SECONDS = 0.7
_CLOSE_UP_ZOOM = 0.92


class Footage(Protocol):
    picture: Picture
    # If it is set, the picture may be cropped to any shape around this part.
    focus: Box | None

    def frames(
        self, placements: Sequence[Placement], count: int, rate: int
    ) -> Iterator[list[Planes]]:
        """For each frame, what fills each placement's target. An unchanged one is the same list."""


class Clip:
    focus: Box | None = None

    def __init__(self, path: Path, facts: VideoFacts, photo: Image.Image) -> None:
        self._path = path
        size = facts.width, facts.height
        with open_video(path) as container:
            scaler = Scaler(container, small_size(size), "rgb24")
            sampled = _sampled(map(refuse_hdr, decode_frames(container)))
            frames = (scaler(frame).to_ndarray() for frame in sampled)
            self.picture = analyze(frames, size, analyze_photo(photo))

    def frames(
        self, placements: Sequence[Placement], count: int, rate: int
    ) -> Iterator[list[Planes]]:
        with open_video(self._path) as container:
            scalers = [
                Scaler(
                    container,
                    each.target.size,
                    encoding.PIXEL_FORMAT,
                    self.picture.content.part(each.source),
                )
                for each in placements
            ]
            shown = None
            for frame in islice(_at_rate(decode_frames(container), rate), count):
                if frame is not shown:
                    shown, planes = frame, [encoding.from_frame(scale(frame)) for scale in scalers]
                yield planes


class Photo:
    """The whole photo, with the camera moving in on it, or drawing back and coming to rest."""

    focus: Box | None = None

    def __init__(self, photo: Image.Image, *, settles: bool) -> None:
        self._photo = _with_room(photo)
        self._settles = settles
        picture = analyze_photo(self._photo)
        self._close = close = close_view(picture, _SETTLE_FROM) if settles else close_view(picture)
        wide = picture.subject
        near = wide.moved(-close.left, -close.top).scaled(1 / close.width, 1 / close.height)
        both = Box(*map(min, wide[:2], near[:2]), *map(max, wide[2:], near[2:]))
        self.picture = picture._replace(subject=both.clipped(WHOLE))

    def frames(
        self, placements: Sequence[Placement], count: int, rate: int
    ) -> Iterator[list[Planes]]:
        views = Move(WHOLE, self._close).views(count)
        if self._settles:
            times = np.linspace(1, 0, round(_SETTLE_SECONDS * rate)).tolist()
            views = (WHOLE.towards(self._close, left**3) for left in times)
        sharp = [_prepared(self._photo, each) for each in placements]
        moving = (
            [
                shoot(planes, view.part(each.source), each.target.size)
                for planes, each in zip(sharp, placements, strict=True)
            ]
            for view in views
        )
        return islice(repeat_last(moving), count)


class CloseUp:
    """A part of a photo, with the camera moving in on it."""

    def __init__(self, photo: Image.Image) -> None:
        self._photo = photo
        self.picture = analyze_photo(photo)
        self.focus: Box | None = choose_focus(self.picture)

    def frames(
        self, placements: Sequence[Placement], count: int, rate: int
    ) -> Iterator[list[Planes]]:
        sharp = [_prepared(self._photo, each) for each in placements]
        # It moves in near the top, so as not to trim a head.
        trim = 1 - _CLOSE_UP_ZOOM
        for view in Move(WHOLE, Box(trim / 2, trim / 8, 1 - trim / 2, 1 - trim * 7 / 8)).views(
            count
        ):
            yield [
                shoot(planes, each.source.part(view), each.target.size)
                for planes, each in zip(sharp, placements, strict=True)
            ]


def _sampled(frames: Iterator[av.VideoFrame]) -> Iterator[av.VideoFrame]:
    """Enough frames to see all that happens, with the first and the last."""
    due = -math.inf
    for _, is_last, frame in mark_ends(frames):
        if is_last or time_of(frame) >= due:
            due = time_of(frame) + _SAMPLE_SECONDS
            yield frame


def _at_rate(frames: Iterator[av.VideoFrame], rate: int) -> Iterator[av.VideoFrame]:
    """The frame that is showing at each tick, and the last one for ever after."""
    showing = next(frames)
    start, ticks = time_of(showing), 0
    for coming in frames:
        due = round((time_of(coming) - start) * rate)
        yield from repeat(showing, due - ticks)
        showing, ticks = coming, max(ticks, due)
    yield from repeat(showing)


def _prepared(photo: Image.Image, placement: Placement) -> Planes:
    """Just larger than it is shown, so that the quick resampling of a move stays sharp."""
    size = placement.whole.scaled(1.1, 1.1).snapped().size
    return encoding.to_planes(photo.resize(size, Image.Resampling.LANCZOS))


def _with_room(photo: Image.Image) -> Image.Image:
    picture, bounds = analyze_photo(photo), Box.of(photo.size)
    subject = bounds.part(picture.subject)
    wanted = subject.grown(subject.width * _ROOM, subject.height * _ROOM)
    outer = chain(map(min, wanted[:2], bounds[:2]), map(max, wanted[2:], bounds[2:]))
    canvas = Box(*(bounds[s] if s in picture.cut else e for s, e in zip(Side, outer, strict=True)))
    if canvas == bounds:
        return photo
    return draw_photo(photo, picture, placed(picture, canvas.snapped(), bounds))
