"""Trying a user's theme on made-up products, to find its mistakes before anything is bought."""

from contextlib import nullcontext
from functools import lru_cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from video_queue.media.ads.rendering import Format, SceneRenderer, Sources
from video_queue.media.ads.storyboard import Cue, plan_scenes
from video_queue.media.images import to_jpeg
from video_queue.media.motion import render_motion
from video_queue.media.probe import verify_video
from video_queue.model.specs import TEXT_PARTS, ClipRequest, Overlay, SceneKind, SceneSpec

_FORMAT = Format(90, 4)
_REQUESTS = (
    ClipRequest("local", "", "", "packshot", "1:1", 1, {}),
    ClipRequest("local", "", "", "scene", "1:1", 1, {}),
    ClipRequest("a model", "", "", "scene", "1:1", 1, {}),
)


@lru_cache(maxsize=8)
def try_theme(archive: bytes, kinds: frozenset[SceneKind], ratios: tuple[str, ...]) -> None:
    """Lay out each kind of scene in each ratio. Raises `MediaError` with the file and line."""
    packshot = Image.new("RGB", (200, 200), "white")
    ImageDraw.Draw(packshot).ellipse((50, 40, 150, 160), "navy")
    scene = Image.effect_mandelbrot((300, 200), (-1, 0, -0.5, 0.4), 40).convert("RGB")
    photos = {"packshot": to_jpeg(packshot, 95), "scene": to_jpeg(scene, 95)}
    specs = tuple(_sample_scene(kind) for kind in SceneKind if kind in kinds)
    words = Overlay("en", "Sample words", name="Sample", theme="own", scenes=specs)
    # One ad has every element, and the others have few.
    full = words._replace(rating=4.5, **dict.fromkeys(TEXT_PARTS, "Sample"))  # type: ignore[arg-type]
    with TemporaryDirectory(prefix="video-queue-") as folder:
        render_motion(photos["scene"], "1:1", 1, "", clip := Path(folder, "clip.mp4"), 64)
        files = photos.__getitem__, lambda _: archive, lambda _: nullcontext(clip)
        with SceneRenderer(Sources(clip, verify_video(clip), 1, *files)) as renderer:
            for ratio, request in product(ratios, _REQUESTS):
                overlay = full if request is _REQUESTS[0] else words
                for each in plan_scenes(overlay, ratio, request, "clip"):
                    cues = (Cue("Sample", 0, 1),) if overlay is full else ()
                    if each.clip or request is not _REQUESTS[-1]:
                        list(renderer.shots(each._replace(cues=cues), _FORMAT))


def _sample_scene(kind: SceneKind) -> SceneSpec:
    return SceneSpec(
        kind,
        3 if kind is SceneKind.PHOTOS else 1,
        photos=("scene",) if kind is SceneKind.COLOURS else (),
        items=("One", "Two") if kind is SceneKind.BENEFITS else (),
        quote="Sample" if kind is SceneKind.REVIEW else None,
        video="clip" if kind is SceneKind.VIDEO else None,
    )
