"""Encoding scenes, each to a file of its own that starts at a key frame."""

import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import av
import numpy as np
from more_itertools import chunked, map_reduce
from PIL import Image

from video_queue.media import encoding
from video_queue.media.ads.composition import Composition, draw_backdrops
from video_queue.media.ads.footage import Clip, CloseUp, Footage, Photo
from video_queue.media.ads.storyboard import Scene
from video_queue.media.ads.typesetting import Typesetter
from video_queue.media.colors import choose_ground
from video_queue.media.images import read_image, read_photo
from video_queue.model.media import Size, VideoFacts, frame_size
from video_queue.model.specs import SceneKind

# An encoder holds dozens of frames, so this bounds the pixels being encoded at once.
_PIXELS_AT_ONCE = 4 * 1280 * 720
# Photos are read at this many times the frame's short side, which leaves room for a closer view.
_PHOTO_SCALE = 2.5


class Sources(NamedTuple):
    """What one clip's ads are made of. Photos and the plan's files are read by their hash."""

    clip: Path
    facts: VideoFacts
    # How long the clip is shown.
    clip_seconds: float
    read_photo: Callable[[str], bytes]
    read_brand_file: Callable[[str], bytes]


class Format(NamedTuple):
    """What the scenes of one video must agree on."""

    short_side: int
    frame_rate: int
    options: Callable[[Size], Mapping[str, str]] = encoding.video_options


class SceneRenderer:
    """Reads each picture and font once, and only if a scene needs it. `folder` is scratch space."""

    def __init__(self, sources: Sources, folder: Path) -> None:
        self._sources = sources
        self._folder = folder
        self._photos: dict[tuple[str, int], Image.Image] = {}
        self._typesetters: dict[str | None, Typesetter] = {}
        self._clip: Clip | None = None

    def render(self, files: Mapping[Scene, Path], form: Format) -> None:
        alike = map_reduce(files, lambda s: (s.kind, s.seconds, s.pictures, s.main_photo))
        for scenes in alike.values():
            footage = self.footage(scenes[0], form)
            largest = max(w * h for w, h in (frame_size(s.ratio, form.short_side) for s in scenes))
            by_ratio = sorted(scenes, key=lambda scene: scene.ratio)
            for batch in chunked(by_ratio, max(1, _PIXELS_AT_ONCE // largest // 3 * 3)):
                self._encode({scene: files[scene] for scene in batch}, footage, form)

    def frame_count(self, scene: Scene, form: Format) -> int:
        return max(1, round((scene.seconds or self._sources.clip_seconds) * form.frame_rate))

    def footage(self, scene: Scene, form: Format) -> list[Footage]:
        main = self._photo(scene.main_photo, form)
        if scene.kind == SceneKind.CLIP:
            clip, facts = self._sources[:2]
            self._clip = self._clip or Clip(clip, facts, main)
            return [self._clip]
        if scene.kind == SceneKind.END_CARD:
            return [Photo(main, settles=True)]
        photos: list[Footage] = [Photo(self._photo(h, form), settles=False) for h in scene.pictures]
        return photos or [CloseUp(main)]

    def compose(self, scene: Scene, footage: Sequence[Footage], form: Format) -> Composition:
        overlay, logo = scene.overlay, None
        if overlay.logo_sha256:
            logo = read_image(self._sources.read_brand_file(overlay.logo_sha256), 800).convert(
                "RGBA"
            )
            logo = logo.crop(logo.getbbox())
        main = self._photo(scene.main_photo, form)
        ground = choose_ground(overlay, np.asarray(main.resize((48, 48), Image.Resampling.NEAREST)))
        size = frame_size(scene.ratio, form.short_side)
        return Composition(
            scene, size, footage, ground, self._typesetter(overlay.font_sha256), logo
        )

    def _encode(self, files: Mapping[Scene, Path], footage: list[Footage], form: Format) -> None:
        """The scenes show the same pictures, which are decoded and scaled once for all of them."""
        compositions = [self.compose(scene, footage, form) for scene in files]
        rate = form.frame_rate
        count = self.frame_count(next(iter(files)), form)
        cuts = [count * number // len(footage) for number in range(len(footage) + 1)]
        with ExitStack() as stack:
            sizes = [each.backdrops[0].size for each in compositions]
            encoders = [
                stack.enter_context(encoding.Encoder(path, size, rate, form.options(size)))
                for path, size in zip(files.values(), sizes, strict=True)
            ]
            for shot, (first, end) in enumerate(pairwise(cuts)):
                backdrops = list(dict.fromkeys(each.backdrops[shot] for each in compositions))
                drawn = draw_backdrops(footage[shot], backdrops, end - first, rate)
                frames: dict[Composition, av.VideoFrame] = {}
                for number, (has_changed, planes) in enumerate(drawn, first):
                    for each, encoder in zip(compositions, encoders, strict=True):
                        if has_changed or each.is_moving((number - 1) / rate):
                            backdrop = planes[backdrops.index(each.backdrops[shot])]
                            frames[each] = each.frame(backdrop, shot, number / rate)
                        encoder.write(frames[each])

    def _photo(self, sha256: str, form: Format) -> Image.Image:
        key = sha256, round(form.short_side * _PHOTO_SCALE)
        if key not in self._photos:
            self._photos[key] = read_photo(self._sources.read_photo(sha256), key[1])
        return self._photos[key]

    def _typesetter(self, font_sha256: str | None) -> Typesetter:
        if font_sha256 not in self._typesetters:
            font = self._sources.read_brand_file(font_sha256) if font_sha256 else None
            folder = Path(tempfile.mkdtemp(dir=self._folder))
            self._typesetters[font_sha256] = Typesetter(font, folder)
        return self._typesetters[font_sha256]
