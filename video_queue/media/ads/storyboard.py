"""An ad as a list of scenes, each with all that it shows and nothing else."""

from typing import NamedTuple

from video_queue.model.hashes import digest
from video_queue.model.specs import ClipRequest, Overlay, SceneKind, SceneSpec


class Scene(NamedTuple):
    """Equal scenes look the same, in whichever ad they stand."""

    kind: str
    # 0 for the clip, which has its own length.
    seconds: float
    ratio: str
    # The scene's share of the ad's text, and the style.
    overlay: Overlay
    # The product's main photo, from which every scene may take its ground's colour.
    main_photo: str
    # The hash of the clip, or of each photo. With none, the main photo is shown.
    pictures: tuple[str, ...]
    # The first frame of an ad is its poster, so there the text does not fade in.
    is_first: bool

    @property
    def sha256(self) -> str:
        return digest(self._asdict() | {"overlay": self.overlay.to_json().decode()})


def plan_scenes(
    overlay: Overlay, ratio: str, request: ClipRequest, clip_sha256: str
) -> list[Scene]:
    specs = overlay.scenes or (SceneSpec(SceneKind.CLIP),)
    return [
        Scene(
            spec.kind,
            spec.seconds,
            ratio,
            _share_of(overlay, specs, number),
            request.image_sha256,
            (clip_sha256,) if spec.kind == SceneKind.CLIP else spec.photos,
            is_first=number == 0,
        )
        for number, spec in enumerate(specs)
    ]


def _share_of(overlay: Overlay, specs: tuple[SceneSpec, ...], number: int) -> Overlay:
    """The headline is on the clip, the caption on the photos, and the offer on the last scene."""
    spec = specs[number]
    has_photos = any(each.kind == SceneKind.PHOTOS for each in specs)
    headline = spec.headline or (overlay.headline if spec.kind == SceneKind.CLIP else None)
    takes_caption = spec.kind == SceneKind.PHOTOS or (
        spec.kind == SceneKind.CLIP and not (has_photos and headline)
    )
    share = overlay._replace(
        locale=_without_region(overlay.locale),
        headline=headline,
        caption=spec.caption or (overlay.caption if takes_caption else None),
        music=None,
        voice=None,
        scenes=(),
    )
    if number < len(specs) - 1:
        share = share._replace(price=None, old_price=None, name=None, cta=None, logo_sha256=None)
    if not (any(share.texts) or share.logo_sha256):
        share = share._replace(locale="und", font_sha256=None)
    return share


def _without_region(locale: str) -> str:
    """Two regions of a language set text alike, and so can share a scene. Chinese ones do not."""
    language, *rest = locale.replace("_", "-").split("-")
    kept = rest if language.lower() == "zh" else [script for script in rest if len(script) == 4]
    return "-".join([language.lower(), *kept])
