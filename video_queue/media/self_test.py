"""Proof that this installation can verify a clip and render an ad, before one is paid for."""

import io
import tempfile
import wave
from contextlib import nullcontext
from functools import cache
from pathlib import Path

from PIL import Image

from video_queue.media.checks import run_checks
from video_queue.media.images import to_jpeg
from video_queue.media.motion import render_motion
from video_queue.media.probe import verify_video
from video_queue.model.errors import describe_bug
from video_queue.model.media import Check
from video_queue.model.specs import ClipRequest, Overlay, SceneKind, SceneSpec

_SHORT_SIDE = 64
_FRAME_RATE = 4
_REQUEST = ClipRequest("", "", "", "photo", "1:1", 1, {})
_SCENES = (SceneSpec(SceneKind.CLIP), SceneSpec(SceneKind.END_CARD, 0.5))


def installation_fault() -> str | None:
    """Make a tiny ad, and return a sentence that names the error if that fails."""
    try:
        prove_rendering()
    except Exception as error:
        return f"This installation of video-queue failed to make a test ad: {describe_bug(error)}."
    return None


@cache
def prove_rendering() -> None:
    """Take a tiny clip through every step to a finished ad. A process passes this only once."""
    with tempfile.TemporaryDirectory(prefix="video-queue-") as folder:
        _make_tiny_ad(Path(folder))


def _make_tiny_ad(folder: Path) -> None:
    # Imported here, so that a library that cannot even be loaded is reported like any other fault.
    from video_queue.media.ads.production import Ad, SceneCache, make_ads
    from video_queue.media.ads.rendering import Format, Sources

    photo = to_jpeg(Image.radial_gradient("L").convert("RGB"), 80)
    render_motion(photo, "1:1", 1, "", clip := folder / "clip.mp4", _SHORT_SIDE)
    facts = verify_video(clip)
    run_checks(clip, facts, _REQUEST, list(Check))
    sources = Sources(
        clip,
        facts,
        facts.seconds,
        lambda _: photo,
        lambda _: b"",
        open_shop_video=lambda _: nullcontext(clip),
    )
    ad = Ad(Overlay("en", headline="Test", scenes=_SCENES), "1:1", folder / "ad.mp4", _beep())
    draft = Format(_SHORT_SIDE, _FRAME_RATE)
    make_ads([ad], _REQUEST, sources, SceneCache(), generated=True, draft=draft)
    verify_video(ad.destination)


def _beep() -> bytes:
    """Return half a second of sound as a WAV file, which takes the place of a voice line."""
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes([96] * 4 + [160] * 4) * 500)
    return file.getvalue()
