"""Text over a 6 s 720x1280 clip for three locales, all with the same encoder settings."""

import subprocess
import tempfile
from importlib.resources import files
from pathlib import Path

import numpy as np

from video_queue.media import encoding
from video_queue.media.artwork import draw_overlay
from video_queue.media.motion import render_motion
from video_queue.media.overlay import render_videos
from video_queue.model.specs import Overlay
from video_queue_tests.benchmarks.rig import report, seconds_for

SIZE = (720, 1280)
OVERLAYS = [
    Overlay("en-US", "New this spring", "Stoneware mug", "$19.99", "$24.99"),
    Overlay("pl-PL", "Nowość na wiosnę", "Kubek z kamionki", "79,00 zł", "99,00 zł"),
    Overlay("ar-SA", "جديد هذا الربيع", "كوب من الخزف", "75.00 ر.س.", "95.00 ر.س."),
]
VIDEO_OPTIONS = {f"{name}:v": value for name, value in encoding.video_options(SIZE).items()}
OPTIONS = VIDEO_OPTIONS | encoding.CONTAINER_OPTIONS
FLAGS = [
    *(part for name, value in OPTIONS.items() for part in (f"-{name}", value)),
    *("-pix_fmt", encoding.PIXEL_FORMAT, "-threads", str(encoding.ENCODER_THREADS)),
]


def run(rig):
    photo = min(Path(str(files("video_queue.cli") / "demo_catalog")).rglob("*.jpg"))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        clip = folder / "clip.mp4"
        render_motion(photo.read_bytes(), "9:16", 6, "benchmark", clip)
        # The peers are handed finished pictures; only our time includes typesetting.
        pictures = [folder / f"{overlay.locale}.png" for overlay in OVERLAYS]
        for overlay, picture in zip(OVERLAYS, pictures, strict=True):
            draw_overlay(overlay, SIZE, np.full((1, 64, 36, 3), 200, np.uint8), {}).save(picture)
        ways = {"video-queue": _ours, "the ffmpeg command": _ffmpeg, "MoviePy": _moviepy}
        times = {name: rig.median(seconds_for, way, clip, pictures) for name, way in ways.items()}
    for name, seconds in times.items():
        ratio = seconds / times["video-queue"]
        report(name, f"{seconds / len(OVERLAYS):.2f} s a video; ours is {ratio:.2f}x")


def _ours(clip, pictures):
    outputs = [(o, p.with_suffix(".mp4")) for o, p in zip(OVERLAYS, pictures, strict=True)]
    render_videos(clip, "9:16", outputs, {}, generated=True)


def _ffmpeg(clip, pictures):
    from imageio_ffmpeg import get_ffmpeg_exe

    for picture in pictures:
        inputs = ["-i", clip, "-i", picture, "-f", "lavfi", "-i", "anullsrc=r=48000"]
        codecs = ["-c:v", encoding.VIDEO_CODEC, "-c:a", encoding.AUDIO_CODEC, "-shortest"]
        command = [get_ffmpeg_exe(), "-y", "-v", "error", *inputs, "-filter_complex", "overlay"]
        subprocess.run([*command, *codecs, *FLAGS, picture.with_suffix(".mp4")], check=True)


def _moviepy(clip, pictures):
    from moviepy import CompositeVideoClip, ImageClip, VideoFileClip

    for picture in pictures:
        with VideoFileClip(clip) as footage:
            video = CompositeVideoClip([footage, ImageClip(picture, duration=footage.duration)])
            video.write_videofile(
                picture.with_suffix(".mp4"),
                codec=encoding.VIDEO_CODEC,
                preset=encoding.VIDEO_PRESET,
                ffmpeg_params=FLAGS,
                logger=None,
            )
