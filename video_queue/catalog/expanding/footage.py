"""Which pictures an ad is made of: the shape of a shared clip, and its further photos."""

import math
from collections.abc import Sequence
from itertools import islice

from video_queue.model.media import shape_of
from video_queue.model.specs import Overlay, SceneKind
from video_queue.plan.providers import Provider
from video_queue.providers.models import find_model, model_name

# These lists choose clips' ratios, and so their keys: a change would buy shared footage again.
_FREE_SHAPES = ("1:1", "4:5", "3:4", "2:3", "9:16", "5:4", "4:3", "3:2", "16:9")
# For a model that takes the shape of its still. Some round it to the nearest of these.
_USUAL_SHAPES = ("1:1", "3:4", "9:16", "4:3", "16:9")
# For a model that is told a ratio but lists none.
_SAFE_SHAPES = ("9:16", "16:9")

_LEAST_SECONDS_A_PHOTO = 1.3


def model_shapes(provider: Provider) -> Sequence[str]:
    """The ratios in which a shared clip can be bought."""
    if not provider.is_paid:
        return _FREE_SHAPES
    model = find_model(provider.name, model_name(provider), provider.fields)
    return list(model.ratios or (_SAFE_SHAPES if model.ratio else _USUAL_SHAPES))


def nearest_ratio(ratios: Sequence[str], shape: float) -> str:
    """Of two that are equally near, the taller."""
    return min(ratios, key=lambda r: (round(abs(math.log(shape_of(r) / shape)), 6), shape_of(r)))


def photo_slots(kind: str, seconds: float) -> int:
    """How many further photos a scene has time for."""
    return max(1, int(seconds / _LEAST_SECONDS_A_PHOTO)) if kind == SceneKind.PHOTOS else 0


def with_photos(overlay: Overlay, photos: Sequence[str]) -> Overlay:
    """Deal the photos to the overlay's scenes, in order."""
    if not (photos and overlay.scenes):
        return overlay
    rest = iter(photos)
    scenes = tuple(
        scene._replace(photos=tuple(islice(rest, photo_slots(scene.kind, scene.seconds))))
        for scene in overlay.scenes
    )
    return overlay._replace(scenes=scenes)
