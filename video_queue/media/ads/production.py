"""Finished ads of one clip. A scene that several ads share is encoded once."""

import math
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

from more_itertools import map_reduce

from video_queue.media.ads.joining import join
from video_queue.media.ads.rendering import Format, SceneRenderer, Sources
from video_queue.media.ads.storyboard import Scene, plan_scenes
from video_queue.media.decoding import open_video
from video_queue.media.sound.music import read_sound
from video_queue.media.sound.track import encode_track
from video_queue.model.media import finished_short_side
from video_queue.model.specs import BUILT_IN_MUSIC, ClipRequest, Overlay, SceneKind

_SMOOTH_RATE = 24
_MOST_RATE = 60


class Ad(NamedTuple):
    overlay: Overlay
    ratio: str
    destination: Path
    # A sound file of its voice line.
    speech: bytes | None = None


class SceneCache:
    """Where encoded scenes are kept for other ads. This one keeps none."""

    def fetch(self, scene: Scene, form: Format, destination: Path) -> bool:
        return False

    def keep(self, scene: Scene, form: Format, source: Path) -> None:
        pass

    def turn(self) -> AbstractContextManager[object]:
        """Held while making the scenes that the ads of another clip may be about to make too."""
        return nullcontext()

    def is_turn_taken(self) -> bool:
        return False


def make_ads(
    ads: Sequence[Ad],
    request: ClipRequest,
    sources: Sources,
    scene_cache: SceneCache,
    *,
    generated: bool,
    draft: Format | None = None,
) -> None:
    """Write each ad. `draft` takes the place of the format that suits the clip."""
    facts = sources.facts
    with open_video(sources.clip) as clip:
        average_rate = float(clip.streams.video[0].average_rate or _SMOOTH_RATE)
        clip_rate = min(max(1, round(average_rate)), _MOST_RATE)
        own_sound = read_sound(clip, sources.clip_seconds)

    @cache
    def sound(seconds: float, music: str | None, clip_from: float, speech: bytes | None) -> bytes:
        file = sources.read_brand_file(music) if music and music != BUILT_IN_MUSIC else music
        return encode_track(seconds, file, own_sound, clip_from, speech)

    def track_of(ad: Ad, board: list[Scene], form: Format) -> bytes:
        lengths = [renderer.frame_count(scene, form) / form.frame_rate for scene in board]
        clip_at = [scene.kind for scene in board].index(SceneKind.CLIP)
        return sound(sum(lengths), ad.overlay.music, sum(lengths[:clip_at]), ad.speech)

    with (
        tempfile.TemporaryDirectory(prefix="video-queue-") as folder,
        ThreadPoolExecutor(1, "sound") as meanwhile,
    ):
        renderer = SceneRenderer(sources, Path(folder))
        for has_scenes, alike in map_reduce(ads, lambda ad: len(ad.overlay.scenes) > 1).items():
            # Photos need a smooth rate. A multiple of the clip's shows its frames evenly.
            rate = clip_rate * (math.ceil(_SMOOTH_RATE / clip_rate) if has_scenes else 1)
            form = draft or Format(finished_short_side(facts.width, facts.height), rate)
            boards = [plan_scenes(ad.overlay, ad.ratio, request, facts.sha256) for ad in alike]
            files = {
                scene: Path(folder, f"{scene.sha256}-{rate}") for board in boards for scene in board
            }
            tracks = meanwhile.map(track_of, alike, boards, repeat(form))
            # The scene of an ad that has no others would only be a second copy of that ad.
            _provide(files, form, renderer, scene_cache if has_scenes else SceneCache())
            for ad, board, track in zip(alike, boards, tracks, strict=True):
                join([files[scene] for scene in board], track, ad.destination, generated=generated)


def _provide(
    files: dict[Scene, Path], form: Format, renderer: SceneRenderer, scene_cache: SceneCache
) -> None:
    def provide(scenes: list[Scene]) -> None:
        missing = {s: files[s] for s in scenes if not scene_cache.fetch(s, form, files[s])}
        renderer.render(missing, form)
        for scene, path in missing.items():
            scene_cache.keep(scene, form, path)

    own = [scene for scene in files if scene.kind == SceneKind.CLIP]
    # While another thread makes the shared scenes, this one has its own to get on with.
    if is_second := scene_cache.is_turn_taken():
        provide(own)
    with scene_cache.turn():
        provide([scene for scene in files if scene.kind != SceneKind.CLIP])
    if not is_second:
        provide(own)
