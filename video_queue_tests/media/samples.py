"""Pictures, clips and fonts made for the tests."""

import io
from fractions import Fraction

import av
import numpy as np
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageDraw

from video_queue.media.ads.production import Ad, SceneCache, make_ads
from video_queue.media.ads.rendering import Format, Sources
from video_queue.media.checks import run_checks
from video_queue.media.probe import verify_video
from video_queue.model.media import Check, clip_seconds
from video_queue.model.specs import ClipRequest

RED = (200, 30, 40)


def encode(image, kind="PNG", **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def decode(data):
    return np.asarray(Image.open(io.BytesIO(data)), dtype=int)


def product(size=(400, 400), box=(120, 120, 280, 280), ground="white", mode="RGB"):
    image = Image.new(mode, size, ground)
    ImageDraw.Draw(image).ellipse(box, RED)
    return image


def busy(size):
    blocks = np.random.default_rng(0).integers(0, 256, (24, 24, 1), np.uint8).repeat(3, axis=2)
    return Image.fromarray(blocks).resize(size, Image.Resampling.NEAREST)


def red_box(pixels):
    pixels = np.asarray(pixels, dtype=int)
    return Image.fromarray(pixels[..., 0] - pixels[..., 1] > 85).getbbox()


def moving_square(number, size=(90, 160), ground=120, square=230):
    pixels = np.full((size[1], size[0], 3), ground, np.uint8)
    pixels[10 + 2 * number : 20 + 2 * number, 30:40] = square
    return pixels


def with_undecodable_tags(data):
    """Return a file that FFmpeg wrote, with its name in the tags changed to Latin-1 bytes."""
    assert b"Lavf" in data
    return data.replace(b"Lavf", "Càfé".encode("latin-1")).replace(b"Handler", b"Handl\xe9r")


def write_clip(
    path, frames, rate=12, movflags="faststart", tone_seconds=0, rotation=0, pixel=1, transfer=2
):
    options = {"movflags": movflags} if movflags else {}
    with av.open(path, "w", format="mp4", container_options=options) as container:
        video = container.add_stream("libx264", rate, {"preset": "veryfast", "g": "12"})
        codec = video.codec_context
        codec.height, codec.width = frames[0].shape[:2]
        codec.sample_aspect_ratio, codec.color_trc = Fraction(pixel), transfer
        if rotation:
            video.set_display_rotation(rotation)
        if tone_seconds:
            audio = container.add_stream("aac", 22050, layout="mono")
            wave = np.sin(np.arange(int(22050 * tone_seconds)) * 2 * np.pi * 440 / 22050) / 2
            tone = av.AudioFrame.from_ndarray(wave[None].astype(np.float32), "fltp", "mono")
            tone.sample_rate, tone.pts = 22050, 0
            container.mux([*audio.encode(tone), *audio.encode()])
        for pixels in frames:
            frame = av.VideoFrame.from_ndarray(pixels, "rgb24")
            frame = frame.reformat(format="yuv420p", dst_colorspace="ITU709")
            frame.color_trc = transfer
            container.mux(video.encode(frame))
        container.mux(video.encode())
    return path


def read_clip(path):
    with av.open(path) as container:
        return [frame.to_ndarray(format="rgb24") for frame in container.decode(video=0)]


def make_ad(
    folder, overlay, ratio="9:16", frames=None, photo=None, files=(), generated=False, **clip
):
    """An ad from a small clip, at a third of the usual size unless `draft` is None."""
    draft, seconds = clip.pop("draft", Format(240, 12)), clip.pop("seconds", None)
    photo = photo or (Image.fromarray(frames[0]) if frames else product())
    frames = frames or [np.asarray(photo.convert("RGB"))] * 6
    path = write_clip(folder / "clip", frames, **clip)
    facts, asked = verify_video(path), request(ratio, seconds or 9)._replace(provider="fal")
    read = {asked.image_sha256: encode(photo), **dict(files)}.__getitem__
    sources = Sources(path, facts, clip_seconds(asked, facts.seconds), read, read, None)
    ad = Ad(overlay, ratio, folder / "ad.mp4")
    make_ads([ad], asked, sources, SceneCache(), generated=generated, draft=draft)
    return ad.destination


def read_sound(path):
    with av.open(path) as container:
        return np.concatenate([frame.to_ndarray() for frame in container.decode(audio=0)], axis=1)


def tone_file(seconds, level=0.5, kind="wav", codec="pcm_s16le"):
    buffer = io.BytesIO()
    with av.open(buffer, "w", format=kind) as container:
        track = container.add_stream(codec, 44100, layout="mono")
        wave = level * np.sin(np.arange(int(44100 * seconds)) * 2 * np.pi * 440 / 44100)
        frame = av.AudioFrame.from_ndarray(wave[None].astype(np.float32), "fltp", "mono")
        frame.sample_rate, frame.pts = 44100, 0
        container.mux([*track.encode(frame), *track.encode()])
    return buffer.getvalue()


def request(ratio="9:16", seconds=2):
    return ClipRequest("local", "model", "prompt", "0" * 64, ratio, seconds, {})


def failed_checks(path, ratio="9:16", seconds=2):
    results = run_checks(path, verify_video(path), request(ratio, seconds), list(Check))
    return {check: reason for check, reason in results.items() if reason}


def block_font(characters, name="Blocks"):
    """A font that draws each of the characters as a solid block."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (1000, 700), (1000, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "block"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "block"))
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "block": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (1000, 0), "block": (1000, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": name, "psName": name} if name else {})
    builder.setupOS2()
    builder.setupPost()
    buffer = io.BytesIO()
    builder.save(buffer)
    return buffer.getvalue()
